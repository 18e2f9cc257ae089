#include "platform/sdl/events.h"

// On a high-density display the window's own units are larger than its pixels.
static Vec2 window_to_px(uint32_t window_id, int x, int y) {
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    int width = 1, width_px = 1;
    if (window) {
        SDL_GetWindowSize(window, &width, NULL);
        SDL_GL_GetDrawableSize(window, &width_px, NULL);
    }
    return vec2_scale((Vec2){(float)x, (float)y}, (float)width_px / (float)max_int(width, 1));
}

// SDL's scancodes are USB HID usage numbers, as Keys are.
static void pass_on_key(const SDL_KeyboardEvent *event, Input *input) {
    bool down = event->type == SDL_KEYDOWN;
    // Alt+Tab is meant for the desktop, and not for the journal.
    bool for_desktop = down && event->keysym.mod & (KMOD_ALT | KMOD_GUI);
    if ((int)event->keysym.scancode < KEYBOARD_KEY_COUNT && !for_desktop)
        input_key(input, (Key)event->keysym.scancode, down);
}

void events_name_keys(Input *input) {
    for (int key = 0; key < KEYBOARD_KEY_COUNT; key++)
        input_name_key(input, (Key)key, SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)));
}

// False if the event is of no interest.
static bool pass_on(const SDL_Event *event, App *app) {
    Input *input = app_input(app);
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: pass_on_key(&event->key, input); break;
    case SDL_KEYMAPCHANGED: events_name_keys(input); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button <= SDL_BUTTON_X2)
            input_key(input, KEY_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                      event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y == 0) break;
        input_key(input, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, true);
        input_key(input, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, false);
        break;
    case SDL_MOUSEMOTION:
        if (SDL_GetRelativeMouseMode())
            input_look(input, (Vec2){(float)event->motion.xrel, (float)event->motion.yrel});
        else
            input_point(input,
                        window_to_px(event->motion.windowID, event->motion.x, event->motion.y));
        break;
    case SDL_DROPFILE:
        app_open_file(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) input_focus(input, false);
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) input_focus(input, true);
        break;
    default: return false;
    }
    return true;
}

EventsSeen events_pass_on(App *app, Pads *pads) {
    EventsSeen seen = {0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        seen.quit |= event.type == SDL_QUIT;
        seen.stirred |= pass_on(&event, app) || pads_pass_on(pads, &event, app_input(app));
    }
    return seen;
}
