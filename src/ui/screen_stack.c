// Which screen is up, which lie beneath it, and the notices over them all.
#include "ui/screen.h"
#include "os/log.h"

void app_lay_out(App *app) {
    Menu *menu = &app->visit.menu;
    bool had_items = menu->count > 0;
    int focused_id = menu->items[menu->focus].id;
    menu->count = 0;
    if (app->visit.screen->lay_out) app->visit.screen->lay_out(app);
    menu->focus = clamp_int(menu->focus, 0, max_int(menu->count - 1, 0));
    for (int i = 0; had_items && i < menu->count; i++)
        if (menu->items[i].id == focused_id) menu->focus = i;
}

static void show(App *app, const Screen *screen) {
    const Screen *from = app->visit.screen;
    // A cut between a picture and the world is softened by coming up from black.
    if (!from || from->hides_world || screen->hides_world)
        app->fade_in = timer_started(SECONDS_TO_TICKS(0.4f));
    input_change_screen(&app->input);
    app->visit = (ScreenState){.screen = screen, .menu.for_touch = app->input.device == DEVICE_TOUCH};
    if (screen->enter) screen->enter(app);
    app_lay_out(app);
}

static void remember_origin(App *app, const Screen *next) {
    Origin *origin = &app->origin;
    const ScreenState *lowest = app->beneath_count > 0 ? &app->beneath[0] : &app->visit;
    if (next != &LEVEL_CARD_SCREEN && next != &TROUBLE_SCREEN && next != &WATCH_SCREEN) {
        origin->count = 0;
    } else if (lowest->screen == &TITLE_SCREEN) {
        origin->count = 0;
        for (int i = 0; i <= app->beneath_count; i++) {
            const ScreenState *visit = i < app->beneath_count ? &app->beneath[i] : &app->visit;
            if (visit->screen == &QUESTION_SCREEN) break;
            origin->screens[origin->count++] =
                (MenuPlace){visit->screen, visit->step, visit->menu.focus};
        }
    }
}

void app_go(App *app, const Screen *screen) {
    remember_origin(app, screen);
    app->beneath_count = 0;
    show(app, screen);
}

void app_open(App *app, const Screen *screen) {
    if (app->beneath_count < MAX_SCREENS_BENEATH) app->beneath[app->beneath_count++] = app->visit;
    show(app, screen);
}

void app_back(App *app) {
    if (app->beneath_count == 0) return;
    input_change_screen(&app->input);
    app->visit = app->beneath[--app->beneath_count];
}

// Each is opened anew, since what it shows may have changed meanwhile.
void app_return_to_origin(App *app) {
    Origin origin = app->origin;
    app_return_to_title(app);
    for (int i = 0; i < origin.count; i++) {
        if (i > 0) app_open(app, origin.screens[i].screen);
        app->visit.step = origin.screens[i].step;
        app->visit.menu.focus = origin.screens[i].focus;
        app->visit.menu.count = 0;
        app_lay_out(app);
    }
}

void app_tell(App *app, const char *text) { notices_add(&app->notices, NULL, text); }

void app_report(App *app, const char *english, const char *detail) {
    warn("%s", detail);
    notices_add(&app->notices, english, detail);
}
