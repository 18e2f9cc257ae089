// Getting from level to level.
#include "game/app_state.h"
#include "game/modes/daily.h"
#include "game/modes/mode.h"
#include "game/modes/night_shift.h"
#include "os/log.h"

// Little moves on a card, so its frames can be long, and still answer a key without a felt delay.
#define MIN_LOADING_S_PER_FRAME 0.03f
#define MAX_LOADING_S_PER_FRAME 0.1f

static Fittings fittings_for(const App *app, const char *level) {
    const SimOptions *asked = &app->desc.options;
    return app->desc.fittings_given ? asked->fittings
                                    : mode_fittings(level, asked->seed, &app->profile.progress);
}

static RunDesc describe_run(const App *app, RunKind kind, const char *name) {
    const Settings *settings = &app->profile.settings;
    SimOptions options = {app->desc.options.seed, (uint8_t)settings->difficulty, settings->no_tide,
                          fittings_for(app, name)};
    return (RunDesc){
        kind, name, options, NULL, app->assets, app->sound.soundscape, app->desc.search};
}

void app_save_recording(App *app) {
    const Run *run = app->session.run;
    if (!run || !run->desc.record_path) return;
    Arena scratch = {0};
    autosave_write(&app->profile.autosave, WRITE_RECORDING, run->desc.record_path,
                   recorder_bytes_with_mod(run->recorder, run->packed_mod, &scratch));
    arena_free(&scratch);
}

// Ends the present run and puts another, or NULL, in its place.
static void swap_run(App *app, Run *next, GameMode wanted) {
    Session *session = &app->session;
    Profile *profile = &app->profile;
    ScreenMemory *memory = &app->screens.memory;
    app_save_recording(app);
    autosave_refresh(&profile->autosave);
    session_swap(session, next,
                 next ? mode_begin(wanted, next, (int32_t)(app_utc_s(app) / DAY_S)) : wanted);
    memory->cards.file = (Card){0};
    display_new_level(&app->display);
    sound_output_follow_mod(&app->sound, app->desc.search);
    if (!next || next->desc.kind != RUN_PLAYED) return;
    journal_begin_level(&memory->journal, session->mode.kind == MODE_STORY);
    if (session->mode.kind == MODE_STORY)
        journal_fill(&memory->journal, &profile->progress, app->desc.search);
    mode_begin_life(&session->mode, next, &profile->autosave);
}

static bool replace_run(App *app, Run *next, GameMode wanted) {
    swap_run(app, next, wanted);
    hot_reload_follow(&app->reload, app->desc.in_browser ? NULL : next);
    return next != NULL;
}

bool app_change_run(App *app, RunKind kind, const char *name, const char *record_path,
                    Error *error) {
    RunDesc desc = describe_run(app, kind, name);
    desc.record_path = record_path;
    return replace_run(app, run_open(desc, error), (GameMode){0});
}

static void start(App *app, RunDesc desc, GameMode wanted) {
    Error *trouble = &app->screens.memory.trouble;
    *trouble = (Error){0};
    bool opened = replace_run(app, run_open(desc, trouble), wanted);
    if (!opened) warn("%s", trouble->message);
    app_go(app, opened ? &LEVEL_CARD_SCREEN : &TROUBLE_SCREEN);
}

void app_start_level(App *app, const char *name) {
    start(app, describe_run(app, RUN_PLAYED, name), (GameMode){0});
}

// The level's seed is also the run's, so that things are buried in the same places for everyone.
static void start_generated(App *app, GenerateDesc level, GameMode wanted) {
    Arena scratch = {0};
    RunDesc desc = describe_run(app, RUN_PLAYED, generate_name(&scratch, &level));
    desc.options.seed = level.seed;
    desc.options.fittings =
        wanted.kind == MODE_SHIFT ? wanted.shift.fittings : daily_fittings(wanted.day);
    if (wanted.kind == MODE_SHIFT) desc.options.difficulty = wanted.shift.difficulty;
    start(app, desc, wanted);
    arena_free(&scratch);
}

void app_start_shift(App *app) {
    Profile *profile = &app->profile;
    Shift shift = shift_take_up(&profile->progress, profile->settings.difficulty, app_utc_s(app));
    if (shift_offer(shift))
        app_open(app, &OFFER_SCREEN);
    else
        start_generated(app, shift_next_level(shift), (GameMode){MODE_SHIFT, .shift = shift});
}

void app_start_daily(App *app, int32_t day) {
    start_generated(app, daily_level(day), (GameMode){MODE_DAILY, day});
}

void app_watch(App *app, const char *replay_path) {
    start(app, describe_run(app, RUN_WATCHED, replay_path), (GameMode){0});
}

void app_return_to_title(App *app) {
    // Without its scene the title still has its card to stand on.
    Error error = {0};
    if (!app_change_run(app, RUN_SCENERY, CAMPAIGN_NAMES[0], NULL, &error))
        warn("%s", error.message);
    app_go(app, &TITLE_SCREEN);
}

void app_restart_level(App *app) {
    Session *session = &app->session;
    // The desk may have been visited since the last life.
    RunDesc *desc = &session->run->desc;
    if (session->mode.kind == MODE_STORY) desc->options.fittings = fittings_for(app, desc->name);
    session_restart(session, &app->profile.settings);
    mode_begin_life(&session->mode, session->run, &app->profile.autosave);
    app_go(app, &PLAY_SCREEN);
    app->screens.fade_in = timer_started(SECONDS_TO_TICKS(0.3f));
}

void app_take_reloaded_run(App *app, Run *next) {
    Session *session = &app->session;
    const Session before = *session;
    bool keeps_place = before.run->now.outcome == OUTCOME_PLAYING;
    Vec2 at_m = snapshot_player(&before.run->now)->at_m;

    swap_run(app, next, (GameMode){0});
    session->mode.record[0] = '\0';
    session->debug |= before.debug;
    // The shaders are built, and the maker is waiting: what is out of sight is uploaded later.
    app->display.is_warm = true;
    if (keeps_place) {
        run_restart_at(next, at_m, before.controls.yaw_rad);
        session->controls = before.controls;
    } else {
        run_restart(next);
    }
    // Any other screen may be showing something of the level that has gone.
    const Screen *screen = app->screens.top.screen;
    if (screen != &PLAY_SCREEN && screen != &PAUSE_SCREEN) app_go(app, &PAUSE_SCREEN);
    app->notices.count = 0;
    notices_add(&app->notices, TR_LATER("The level has been reloaded."),
                app->reload.warning ? app->reload.warning : "");
}

bool app_play_file(App *app, RunKind kind, const char *path, Error *error) {
    Run *next = run_open(describe_run(app, kind, path), error);
    if (!next) return false;
    replace_run(app, next, (GameMode){0});
    app_go(app, &LEVEL_CARD_SCREEN);
    return true;
}

bool app_load_run(App *app) {
    // Where the card itself is slow to draw, loading should still get most of the time.
    float ration_s =
        clamp(0.7f * app->clock.frame_s, MIN_LOADING_S_PER_FRAME, MAX_LOADING_S_PER_FRAME);
    Run *run = app->session.run;
    return !run_awaits_download(run) && run_load_for(run, app->devices.clock_s, ration_s);
}

bool app_load_menus(App *app) {
    const Run *run = app->session.run;
    if (run && run->desc.kind == RUN_SCENERY && !app_load_run(app)) return false;
    return cards_load_step(&app->screens.memory.cards, app->assets);
}
