#include "ui/screen_stack.h"

static void show(ScreenStack *stack, Input *input, const Screen *screen) {
    const Screen *from = stack->top.screen;
    // A cut between a picture and the world is softened by coming up from black.
    if (!from || from->hides_world || screen->hides_world)
        stack->fade_in = timer_started(SECONDS_TO_TICKS(0.4f));
    input_change_screen(input);
    stack->top = (ScreenState){.screen = screen, .menu.for_touch = input->device == DEVICE_TOUCH};
}

static void remember_origin(ScreenStack *stack, const Screen *next) {
    MenuPath *origin = &stack->origin;
    const ScreenState *lowest = stack->beneath_count > 0 ? &stack->beneath[0] : &stack->top;
    if (next != &LEVEL_CARD_SCREEN && next != &TROUBLE_SCREEN && next != &WATCH_SCREEN) {
        origin->count = 0;
    } else if (lowest->screen == &TITLE_SCREEN) {
        origin->count = 0;
        for (int i = 0; i <= stack->beneath_count; i++) {
            const ScreenState *state = i < stack->beneath_count ? &stack->beneath[i] : &stack->top;
            if (state->screen->is_passing) break;
            origin->screens[origin->count++] =
                (MenuPlace){state->screen, state->step, state->menu.focus};
        }
    }
}

void screens_replace(ScreenStack *stack, Input *input, const Screen *screen) {
    remember_origin(stack, screen);
    stack->beneath_count = 0;
    show(stack, input, screen);
}

void screens_push(ScreenStack *stack, Input *input, const Screen *screen) {
    if (stack->beneath_count < MAX_SCREENS_BENEATH)
        stack->beneath[stack->beneath_count++] = stack->top;
    show(stack, input, screen);
}

void screens_pop(ScreenStack *stack, Input *input) {
    if (stack->beneath_count == 0) return;
    input_change_screen(input);
    stack->top = stack->beneath[--stack->beneath_count];
}

void screens_tick(ScreenStack *stack) {
    stack->top.age_ticks++;
    timer_tick(&stack->top.wait);
    timer_tick(&stack->fade_in);
}
