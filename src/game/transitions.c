// Getting from level to level.
#include "ui/screen.h"
#include "assets/mods/mods.h"
#include "level/level_file.h"
#include "assets/formats/text.h"
#include "os/log.h"

SimOptions app_sim_options(const App *app) {
    return (SimOptions){app->desc.options.seed, (uint8_t)app->settings.difficulty,
                        app->settings.no_tide};
}

static RunDesc describe_run(const App *app, RunKind kind, const char *name) {
    return (RunDesc){kind, name, app_sim_options(app), NULL, app->assets, app->soundscape};
}

Run *app_open_run(App *app, RunDesc desc, Error *error) {
    const char *before = mods_entered(app->desc.search);
    level_enter_mod(app->desc.search, desc.name);
    if (before || mods_entered(app->desc.search)) assets_refresh(app->assets);
    Run *run = run_open(desc, error);
    if (run || before == mods_entered(app->desc.search)) return run;
    mods_return_to(app->desc.search, before);
    assets_refresh(app->assets);
    return NULL;
}

// Sounds are decoded once for each opening of the device.
static void take_up_sounds(App *app) {
    uint64_t stamp = mod_folder_stamp(mods_entered(app->desc.search), "sounds");
    if (stamp != app->sounds_stamp && app->audio) {
        audio_close(app->audio);
        app->audio = audio_open(&(AudioDesc){.search = app->desc.search});
        app_apply_settings(app);
    }
    app->sounds_stamp = stamp;
}

void app_swap_run(App *app, Run *next, GameMode outing) {
    app_save_record(app);
    autosave_refresh(&app->autosave);
    run_close(app->run);
    app->file_card = (Card){0};
    if (app->renderer) render_forget_resources(app->renderer);
    auto_quality_new_level(&app->governor);
    app->run = next;
    app->world_drawn = app->replay_held = false;
    take_up_sounds(app);
    if (!next) return;
    app->controls = controls_start(snapshot_player(&next->now));
    app->debug = next->level.debug;
    app->scenery_ticks = 0;
    outing_begin(app, outing);
}

static bool replace_run(App *app, Run *next, GameMode outing) {
    app_swap_run(app, next, outing);
    reload_follow(app);
    return next != NULL;
}

bool app_change_run(App *app, RunKind kind, const char *name, const char *record_path,
                    Error *error) {
    RunDesc desc = describe_run(app, kind, name);
    desc.record_path = record_path;
    return replace_run(app, app_open_run(app, desc, error), (GameMode){0});
}

static void start(App *app, RunDesc desc, GameMode outing) {
    app->trouble = (Error){0};
    bool opened = replace_run(app, app_open_run(app, desc, &app->trouble), outing);
    app_go(app, opened ? &LEVEL_CARD_SCREEN : &TROUBLE_SCREEN);
}

void app_start_outing(App *app, const char *name, SimOptions options, GameMode outing) {
    RunDesc desc = describe_run(app, RUN_PLAYED, name);
    desc.options = options;
    start(app, desc, outing);
}

void app_start_level(App *app, const char *name) {
    start(app, describe_run(app, RUN_PLAYED, name), (GameMode){0});
}

void app_watch(App *app, const char *replay_path) {
    start(app, describe_run(app, RUN_WATCHED, replay_path), (GameMode){0});
}

static bool play_file(App *app, const char *path, Error *error) {
    RunKind kind = text_ends_with(path, ".ovr") ? RUN_WATCHED : RUN_PLAYED;
    Run *next = app_open_run(app, describe_run(app, kind, path), error);
    if (!next) return false;
    replace_run(app, next, (GameMode){0});
    app_go(app, &LEVEL_CARD_SCREEN);
    return true;
}

void app_open_file(App *app, const char *path) {
    Error error = {0};
    bool is_export = text_ends_with(path, ".zip") || text_ends_with(path, ".ini");
    if ((is_export ? app_import : play_file)(app, path, &error)) return;
    app_report(app, TR_LATER("That file cannot be opened."), error.message);
}

void app_return_to_title(App *app) {
    // Without its scene the title still has its card to stand on.
    Error error = {0};
    if (!app_change_run(app, RUN_SCENERY, CAMPAIGN_NAMES[0], NULL, &error))
        warn("%s", error.message);
    app_go(app, &TITLE_SCREEN);
}

void app_restart_level(App *app) {
    // A new life takes up a difficulty that was changed in the options meanwhile.
    SimOptions *options = &app->run->desc.options;
    options->difficulty = (uint8_t)app->settings.difficulty;
    options->no_tide = app->settings.no_tide;
    run_restart(app->run);
    outing_begin_life(app);
    app->controls = controls_start(snapshot_player(&app->run->now));
    app_go(app, &PLAY_SCREEN);
    app->fade_in = timer_started(SECONDS_TO_TICKS(0.3f));
}
