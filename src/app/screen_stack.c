// Which screen is up, which lie beneath it, and the notices over them all.
#include "app/screen.h"
#include "os/log.h"

static void show(App *app, const Screen *screen) {
    const Screen *from = app->visit.screen;
    // A cut between a picture and the world is softened by coming up from black.
    if (!from || from->hides_world || screen->hides_world)
        app->fade_in = timer_started(SECONDS_TO_TICKS(0.4f));
    input_change_screen(&app->input);
    app->visit = (Visit){.screen = screen};
    if (screen->enter) screen->enter(app);
}

void app_go(App *app, const Screen *screen) {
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

void app_tell(App *app, const char *text) { notices_add(&app->notices, NULL, text); }

void app_report(App *app, const char *english, const char *detail) {
    warn("%s", detail);
    notices_add(&app->notices, english, detail);
}
