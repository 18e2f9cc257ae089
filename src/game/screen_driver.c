// Gives a screen what it needs, and carries out what it asks for.
#include "game/app_state.h"
#include "game/modes/daily.h"
#include "game/modes/night_shift.h"
#include "os/log.h"
#include "profile/export.h"
#include "profile/progress/desk.h"
#include "profile/progress/replay_store.h"

ScreenContext app_screen_context(App *app, Requests *requests) {
    ScreenStack *screens = &app->screens;
    int beneath = screens->beneath_count;
    ScreenContext context = {
        .self = &screens->top,
        .memory = &screens->memory,
        .requests = requests,
        .tick_share = (float)app->clock.owed_ticks,
        .beneath = beneath > 0 ? screens->beneath[beneath - 1].screen : NULL,
        .ui = &app->ui,
        .language = app->ui.language,
        .settings = &app->profile.settings,
        .progress = &app->profile.progress,
        .input = &app->input,
        .key_names = &app->key_names,
        .devices = &app->devices,
        .run = session_facts(&app->session),
        .today = (int32_t)(app_utc_s(app) / DAY_S),
        .in_browser = app->desc.in_browser,
        .keeps_settings = app->desc.config_folder != NULL,
        .keeps_progress = app->desc.data_folder != NULL,
        .has_world = app->scene.has_world,
    };
    context.run.has_been_drawn = app->display.is_warm;
    return context;
}

void app_call_screen(App *app, void (*function)(ScreenContext *context)) {
    if (!function) return;
    Requests requests = {0};
    ScreenContext context = app_screen_context(app, &requests);
    function(&context);
    app_serve(app, &requests);
}

static void enter(App *app) {
    app_call_screen(app, app->screens.top.screen->enter);
    app_call_screen(app, screen_lay_out);
}

void app_go(App *app, const Screen *screen) {
    screens_replace(&app->screens, &app->input, screen);
    enter(app);
}

void app_open(App *app, const Screen *screen) {
    screens_push(&app->screens, &app->input, screen);
    enter(app);
}

void app_ask(App *app, Question question) {
    Requests requests = {0};
    ScreenContext context = app_screen_context(app, &requests);
    request_question(&context, question);
    app_serve(app, &requests);
}

// Each menu is opened anew, since what it shows may have changed meanwhile.
static void return_to_origin(App *app) {
    MenuPath origin = app->screens.origin;
    ScreenState *top = &app->screens.top;
    app_return_to_title(app);
    for (int i = 0; i < origin.count; i++) {
        if (i > 0) app_open(app, origin.screens[i].screen);
        top->step = origin.screens[i].step;
        top->menu.focus = origin.screens[i].focus;
        top->menu.count = 0;
        app_call_screen(app, screen_lay_out);
    }
}

static void share(App *app, Phrase line) {
    app->share_text = line;
    app->shares = true;
    // Where there is no clipboard, it can still be copied from the terminal.
    print_line("%s", line.text);
}

static void share_record(App *app, int32_t day, Difficulty difficulty) {
    const Record *record =
        progress_latest_record(&app->profile.progress, daily_record_name(day).text, difficulty);
    if (record)
        share(app, daily_share_record(app->ui.language, day, record, app->desc.link_prefix));
}

static void share_run(App *app) {
    const Run *run = app->session.run;
    int32_t day = app->session.mode.day;
    Difficulty difficulty = run->desc.options.difficulty;
    if (run->now.outcome == OUTCOME_WON)
        share_record(app, day, difficulty);
    else
        share(app, daily_share_defeat(app->ui.language, day, difficulty, &run->now,
                                      app->desc.link_prefix));
}

static void watch_best_run(App *app, const Record *record) {
    const Autosave *autosave = &app->profile.autosave;
    Arena scratch = {0};
    const char *path = autosave_replay_path(autosave, &scratch, record);
    if (path && best_run_is_stored(autosave->paths.replays, record))
        app_watch(app, path);
    else
        app_tell(app, TR_LATER("The replay of that run is not on this machine."));
    arena_free(&scratch);
}

static void export_to_data_folder(App *app) {
    Arena scratch = {0};
    app_export(app, arena_format(&scratch, "%s/" EXPORT_NAME, app->desc.data_folder));
    arena_free(&scratch);
}

static void take_settings(App *app, const Settings *settings) {
    app->profile.settings = *settings;
    app_apply_settings(app);
}

static void serve(App *app, Request request, const Settings *settings) {
    Profile *profile = &app->profile;
    Session *session = &app->session;
    switch (request.kind) {
    case REQUEST_GO: app_go(app, request.screen); break;
    case REQUEST_OPEN: app_open(app, request.screen); break;
    case REQUEST_BACK: screens_pop(&app->screens, &app->input); break;
    case REQUEST_DISSOLVE:
        app_end_fade(app);
        session->scenery_ticks = 0;
        break;
    case REQUEST_SPEND_KEYS: input_change_screen(&app->input); break;

    case REQUEST_TELL: app_tell(app, request.text); break;
    case REQUEST_SOUND:
        soundscape_ui(app->sound.soundscape, (UiSound)request.number, request.pitch);
        break;
    case REQUEST_MENU_MUSIC: soundscape_start_menus(app->sound.soundscape); break;
    case REQUEST_RUMBLE: rumble_kick(&session->rumble, (Rumble){0.8f, 0.8f}); break;

    case REQUEST_LOAD_MENUS: app_load_menus(app); break;
    case REQUEST_LOAD_RUN: app_load_run(app); break;
    case REQUEST_LIST_CUSTOM_LEVELS:
        custom_list(&app->screens.memory.custom, app->desc.search);
        break;
    case REQUEST_REMOVE_MOD: app_remove_mod(app); break;

    case REQUEST_SETTINGS: take_settings(app, settings); break;
    case REQUEST_IMPORTED_SETTINGS: take_settings(app, &profile->imported_settings); break;
    case REQUEST_LEARN: progress_add_lessons(&profile->progress, 1u << request.number); break;
    case REQUEST_ANSWER: progress_add_answer(&profile->progress, request.number); break;
    case REQUEST_BEGIN_STORY: progress_begin_story(&profile->progress); break;
    case REQUEST_BUY: desk_buy(&profile->progress, request.number); break;
    case REQUEST_WEAR: desk_wear(&profile->progress, (Fittings)request.number); break;
    case REQUEST_EXPORT: export_to_data_folder(app); break;
    case REQUEST_SHARE_DAILY:
        share_record(app, request.number, profile->settings.difficulty);
        break;
    case REQUEST_SHARE_RUN: share_run(app); break;

    case REQUEST_PLAY: app_start_level(app, request.text); break;
    case REQUEST_PLAY_SHIFT: app_start_shift(app); break;
    case REQUEST_PLAY_NEW_SHIFT:
        shift_end_all(&profile->progress);
        app_start_shift(app);
        break;
    case REQUEST_FIT_SHIFT:
        shift_fit(&profile->progress, (Fittings)request.number);
        app_start_shift(app);
        break;
    case REQUEST_PLAY_DAILY: app_start_daily(app, request.number); break;
    case REQUEST_RESTART: app_restart_level(app); break;
    case REQUEST_WATCH:
        watch_best_run(app, &profile->progress.records.items[request.number]);
        break;
    case REQUEST_SEEK: run_seek(session->run, request.number); break;
    case REQUEST_SAVE_RECORDING: app_save_recording(app); break;
    case REQUEST_LEAVE_RUN: return_to_origin(app); break;
    case REQUEST_LEAVE_REPLAY:
        if (app->desc.replay)
            app->quit = true;
        else
            return_to_origin(app);
        break;
    case REQUEST_TITLE: app_return_to_title(app); break;
    case REQUEST_QUIT: app->quit = true; break;
    }
}

void app_serve(App *app, const Requests *requests) {
    for (int i = 0; i < requests->count; i++) serve(app, requests->items[i], &requests->settings);
}
