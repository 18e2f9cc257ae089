// The App's life, and what a platform may ask of it between frames.
#include <inttypes.h>

#include "game/app_state.h"
#include "generate/generate.h"
#include "os/clock.h"
#include "os/log.h"

static bool begin(App *app, Error *error) {
    const AppDesc *desc = &app->desc;
    if (!desc->level && !desc->replay) {
        app_return_to_title(app);
        app_go(app, &TITLE_CARD_SCREEN);
        return true;
    }
    bool opened = desc->level ? app_change_run(app, RUN_PLAYED, desc->level, desc->record, error)
                              : app_change_run(app, RUN_WATCHED, desc->replay, NULL, error);
    // Saving now finds a bad path before the player has put an hour into the run.
    if (!opened || !run_save_record(app->session.run, error)) return false;
    if (desc->level && desc->data_folder) app_keep_if_packed(app, &app->arena, desc->level);
    app_go(app, &LEVEL_CARD_SCREEN);
    app->screens.top.wait = (Timer){0};
    return true;
}

App *app_create(const AppDesc *desc, Error *error) {
    Arena arena = {0};
    App *app = ARENA_NEW(&arena, App, 1);
    app->arena = arena;
    app->desc = *desc;
    if (!app->desc.search) app->desc.search = search_path_create(&app->arena);
    search_path_set_homes(app->desc.search, desc->data_folder, desc->cache_folder);
    app->assets = assets_create(app->desc.search);
    app->ui = ui_create(app->assets);
    app->ui.comfort = &app->profile.settings.comfort;
    app->notices.language = app->ui.language;
    sound_output_open(&app->sound);
    profile_open(&app->profile, desc->config_folder, desc->data_folder);
    if (desc->difficulty_given) app->profile.settings.difficulty = desc->options.difficulty;
    autosave_overlook_settings(&app->profile.autosave);
    app_apply_settings(app);
    profile_tell(&app->profile, &app->notices, !desc->in_browser);
    if (begin(app, error)) return app;
    app_destroy(app, error);
    return NULL;
}

// The monitor may have been changed since the mode was chosen.
static void check_display_mode(App *app) {
    Settings *settings = &app->profile.settings;
    bool exists = settings->mode_width_px == 0 && settings->mode_height_px == 0;
    for (int i = 0; i < app->devices.mode_count; i++)
        exists |= app->devices.modes[i].width_px == settings->mode_width_px &&
                  app->devices.modes[i].height_px == settings->mode_height_px;
    if (exists) return;
    if (settings->full_screen) {
        app_tell(
            app,
            TR_LATER("This monitor lacks the saved full-screen mode, so the game is in a window."));
        warn("the display has no mode of %dx%d, so the game is in a window",
             settings->mode_width_px, settings->mode_height_px);
    }
    settings->full_screen = false;
    settings->mode_width_px = settings->mode_height_px = 0;
}

bool app_connect(App *app, const Devices *devices, Error *error) {
    app->devices = *devices;
    if (!display_connect(&app->display, devices, &app->profile.settings, error)) return false;
    autosave_overlook_settings(&app->profile.autosave);
    app_apply_settings(app);
    check_display_mode(app);
    if (!devices->silent) app_start_sound(app, 0);
    return true;
}

bool app_destroy(App *app, Error *error) {
    app_save_recording(app);
    bool recorded = profile_close(&app->profile, error);
    hot_reload_free(&app->reload);
    screen_memory_free(&app->screens.memory);
    run_close(app->session.run);
    sound_output_close(&app->sound);
    display_disconnect(&app->display);
    ui_destroy(&app->ui);
    assets_destroy(app->assets);
    Arena arena = app->arena;
    arena_free(&arena);
    return recorded;
}

void app_apply_settings(App *app) {
    const Settings *settings = &app->profile.settings;
    Error error = {0};
    if (!assets_set_language(app->assets,
                             settings->language[0] ? settings->language : app->devices.language,
                             &error))
        notices_report(&app->notices, TR_LATER("This language cannot be read."), error.message);
    app->input.bindings =
        app->desc.in_browser ? bindings_for_browser(&settings->bindings) : settings->bindings;
    key_names_refresh(app->ui.language, &app->key_names, &app->input);
    sound_output_apply(&app->sound, settings);
}

int64_t app_utc_s(const App *app) { return app->desc.utc_s ? app->desc.utc_s() : clock_unix_s(); }

const Language *app_language(const App *app) { return assets_language(app->assets); }

void app_tell(App *app, const char *english) {
    notices_tell(&app->notices, tr(app->ui.language, english));
}

void app_shared(App *app, bool copied) {
    app_tell(app, copied ? TR_LATER("Your result is on the clipboard, ready to paste.")
                         : TR_LATER("Your result could not be put on the clipboard."));
}

const char *app_link(const App *app, Arena *arena) {
    const Run *played = app->session.run;
    if (!played || played->desc.kind != RUN_PLAYED) return NULL;
    const RunDesc *run = &played->desc;
    if (campaign_index(run->name) == NOT_IN_CAMPAIGN && !generate_is_name(run->name)) return NULL;
    return arena_format(arena, "%s&seed=%" PRIu64, run->name, run->options.seed);
}

// Input

Input *app_input(App *app) { return &app->input; }

TouchContext app_touch_context(App *app) {
    const Screen *screen = app->screens.top.screen;
    bool in_play = screen->run_role == RUN_IS_PLAYED;
    return (TouchContext){&app->touch,
                          &app->input,
                          &app->screens.top.menu,
                          .player = in_play ? snapshot_player(&app->session.run->now) : NULL,
                          .tool = app->session.controls.tool,
                          .has_back_button = screen->has_touch_back,
                          .text_size = app->profile.settings.comfort.text_size};
}

void app_finger(App *app, int32_t id, FingerPhase phase, Vec2 at_px, int width_px, int height_px) {
    TouchContext context = app_touch_context(app);
    touch_finger(&context, id, phase, at_px, width_px, height_px);
}

// Saving

void app_save_in_background(App *app) { autosave_in_background(&app->profile.autosave); }

void app_save_now(App *app) {
    autosave_now(&app->profile.autosave);
    profile_tell(&app->profile, &app->notices, !app->desc.in_browser);
}

void app_export(App *app, const char *path) {
    autosave_write(&app->profile.autosave, WRITE_EXPORT, path, (Bytes){0});
}

// The picture and the sound

void app_set_full_screen(App *app, bool full) { app->profile.settings.full_screen = full; }

void app_set_refresh_rate(App *app, int refresh_hz) { app->devices.refresh_hz = refresh_hz; }

void app_set_drawing(App *app, Drawing drawing) { app->display.drawing = drawing; }

void app_end_fade(App *app) { app->screens.fade_in = (Timer){0}; }

void app_drop_graphics(App *app) { display_disconnect(&app->display); }

bool app_restore_graphics(App *app, Error *error) {
    return display_reconnect(&app->display, &app->devices, error);
}

void app_start_sound(App *app, int rate_hz) {
    sound_output_connect(&app->sound, (AudioDesc){.rate_hz = rate_hz, .search = app->desc.search},
                         &app->profile.settings);
}

void app_feed_sound(App *app) { sound_output_feed(&app->sound); }

Image app_read_pixels(App *app, Arena *arena) {
    return render_read_pixels(app->display.renderer, arena);
}
