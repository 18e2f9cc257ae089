// Getting from screen to screen and from level to level.
#include "app/screen.h"

void app_go(App *app, const Screen *screen) {
    const Screen *from = app->visit.screen;
    // A cut between a picture and the world is softened by coming up from black.
    if (!from || from->hides_world || screen->hides_world)
        app->fade_in = timer_started(SECONDS_TO_TICKS(0.4f));
    input_change_screen(&app->input);
    app->visit = (Visit){.screen = screen};
    if (screen->enter) screen->enter(app);
}

void app_open(App *app, const Screen *screen) {
    app->beneath = app->visit;
    app_go(app, screen);
}

void app_back(App *app) {
    input_change_screen(&app->input);
    app->visit = app->beneath;
}

void app_save_record(App *app) {
    Error error = {0};
    if (app->run && !run_save_record(app->run, &error)) warn("%s", error.message);
}

bool app_change_run(App *app, RunKind kind, const char *name, const char *record_path,
                    Error *error) {
    RunDesc desc = {kind, name, app->desc.options, record_path, app->assets, app->soundscape};
    Run *next = run_open(desc, error);
    if (app->run) run_save_record(app->run, &app->failure);
    run_close(app->run);
    app->file_card = (Card){0};
    if (app->renderer) render_forget_resources(app->renderer);
    governor_new_level(&app->governor);
    app->run = next;
    app->world_drawn = false;
    if (!next) return false;
    app->controls = controls_start(&next->now.player);
    app->debug = next->level.debug;
    app->scenery_ticks = 0;
    if (kind == RUN_PLAYED) hud_teach(next->hud, &app->lessons_learnt);
    return true;
}

void app_start_level(App *app, const char *name) {
    app->trouble = (Error){0};
    bool opened = app_change_run(app, RUN_PLAYED, name, NULL, &app->trouble);
    app_go(app, opened ? &LEVEL_CARD_SCREEN : &TROUBLE_SCREEN);
}

void app_return_to_title(App *app) {
    // Without its scene the title still has its card to stand on.
    Error error = {0};
    if (!app_change_run(app, RUN_SCENERY, CAMPAIGN_NAMES[0], NULL, &error))
        warn("%s", error.message);
    app_go(app, &TITLE_SCREEN);
}

void app_restart_level(App *app) {
    run_restart(app->run);
    app->controls = controls_start(&app->run->now.player);
    app_go(app, &PLAY_SCREEN);
    app->fade_in = timer_started(SECONDS_TO_TICKS(0.3f));
}
