#include "ui/screen.h"

#include <assert.h>
#include <string.h>

void screen_request(ScreenContext *context, Request request) {
    assert(context->requests->count < MAX_REQUESTS);
    context->requests->items[context->requests->count++] = request;
}

void request_go(ScreenContext *context, const Screen *screen) {
    REQUEST(context, REQUEST_GO, .screen = screen);
}

void request_open(ScreenContext *context, const Screen *screen) {
    REQUEST(context, REQUEST_OPEN, .screen = screen);
}

void request_sound(ScreenContext *context, UiSound sound) {
    REQUEST(context, REQUEST_SOUND, (int32_t)sound);
}

Settings *request_settings(ScreenContext *context) {
    Settings *draft = &context->requests->settings;
    if (context->settings == draft) return draft;
    memcpy(draft, context->settings, sizeof *draft); // with its padding, which rows compare
    context->settings = draft;
    REQUEST(context, REQUEST_SETTINGS);
    return draft;
}

void request_question(ScreenContext *context, Question question) {
    if (context->self->screen == &QUESTION_SCREEN) REQUEST(context, REQUEST_BACK);
    context->memory->question = question;
    request_open(context, &QUESTION_SCREEN);
}

void screen_lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    bool had_items = menu->count > 0;
    int focused_id = menu->items[menu->focus].id;
    menu->count = 0;
    if (context->self->screen->lay_out) context->self->screen->lay_out(context);
    menu->focus = clamp_int(menu->focus, 0, max_int(menu->count - 1, 0));
    for (int i = 0; had_items && i < menu->count; i++)
        if (menu->items[i].id == focused_id) menu->focus = i;
}

void screen_memory_free(ScreenMemory *memory) {
    journal_free(&memory->journal);
    arena_free(&memory->portraits.arena);
    custom_free(&memory->custom);
}
