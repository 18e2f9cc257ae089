#include "ui/screen.h"
#include "os/log.h"

// After a longer stall the game slows down rather than run on blind to catch up.
#define MAX_FRAME_S 0.25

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
    if (!opened || !run_save_record(app->run, error)) return false;
    app_go(app, &LEVEL_CARD_SCREEN);
    app->visit.wait = (Timer){0};
    return true;
}

App *app_create(const AppDesc *desc, Error *error) {
    Arena arena = {0};
    App *app = ARENA_NEW(&arena, App, 1);
    app->arena = arena;
    app->desc = *desc;
    app->settings = settings_default();
    if (!app->desc.search) app->desc.search = search_path_create(&app->arena);
    app->assets = assets_create(app->desc.search);
    app->ui = ui_create(app->assets);
    app->soundscape = soundscape_create();
    autosave_open(&app->autosave, desc->config_folder, desc->data_folder, &app->settings,
                  &app->progress);
    app->lessons_learnt = app->progress.lessons;
    app->progress_shown = app->progress.revision;
    if (desc->difficulty_given) app->settings.difficulty = desc->options.difficulty;
    autosave_overlook_settings(&app->autosave);
    app_apply_settings(app);
    app_tell_of_saves(app);
    if (begin(app, error)) return app;
    app_destroy(app, error);
    return NULL;
}

// The monitor may have been changed since the mode was chosen.
static void check_display_mode(App *app) {
    Settings *settings = &app->settings;
    bool exists = settings->mode_width_px == 0 && settings->mode_height_px == 0;
    for (int i = 0; i < app->devices.mode_count; i++)
        exists |= app->devices.modes[i].width_px == settings->mode_width_px &&
                  app->devices.modes[i].height_px == settings->mode_height_px;
    if (exists) return;
    if (settings->full_screen) {
        app_tell(app,
                 tr("This monitor lacks the saved full-screen mode, so the game is in a window."));
        warn("the display has no mode of %dx%d, so the game is in a window",
             settings->mode_width_px, settings->mode_height_px);
    }
    settings->full_screen = false;
    settings->mode_width_px = settings->mode_height_px = 0;
}

bool app_connect(App *app, const Devices *devices, Error *error) {
    app->devices = *devices;
    if (!picture_connect(app, error)) return false;
    autosave_overlook_settings(&app->autosave);
    check_display_mode(app);
    if (!devices->silent) app->audio = audio_open(&(AudioDesc){.search = app->desc.search});
    app_apply_settings(app);
    return true;
}

void app_apply_settings(App *app) {
    language_apply(app);
    const Bindings *stored = &app->settings.bindings;
    app->input.bindings = app->desc.in_browser ? bindings_for_browser(stored) : *stored;
    key_names_refresh(app);
    if (app->audio) {
        audio_set_volumes(app->audio, app->settings.volumes);
        audio_set_headphones(app->audio, app->settings.headphones);
    }
}

bool app_destroy(App *app, Error *error) {
    app_save_record(app);
    progress_add_lessons(&app->progress, app->lessons_learnt);
    bool recorded = autosave_close(&app->autosave, error);
    app_tell_of_saves(app);

    reload_free(&app->reload);
    custom_free(&app->custom);
    run_close(app->run);
    if (app->audio) audio_close(app->audio);
    if (app->renderer) render_destroy(app->renderer);
    soundscape_destroy(app->soundscape);
    language_forget(app);
    progress_free(&app->progress);
    journal_free(&app->journal);
    ui_destroy(&app->ui);
    assets_destroy(app->assets);
    Arena arena = app->arena;
    arena_free(&arena);
    return recorded;
}

Input *app_input(App *app) { return &app->input; }

void app_lose_full_screen(App *app) { app->settings.full_screen = false; }

static void use_menu(App *app, int width_px, int height_px) {
    const Screen *screen = app->visit.screen;
    if (!screen->answer) return;
    input_guard_filter(&app->visit.guard, &app->input, app_age_s(app), screen->guard_s);
    Vec2 pointer = canvas_point(width_px, height_px, app->input.pointer_px);
    MenuAnswer answer = menu_update(&app->visit.menu, &app->input, pointer);
    if (answer.verb == MENU_NOTHING) return;
    if (answer.verb != MENU_DRAGGED)
        soundscape_ui(app->soundscape,
                      answer.verb == MENU_CHOSEN ? UI_SOUND_CONFIRM
                      : answer.verb == MENU_BACK ? UI_SOUND_BACK
                                                 : UI_SOUND_FOCUS,
                      0);
    screen->answer(app, answer);
}

// Not under a finger, whose tap is meant for what it came down on.
static void fit_menu_to_device(App *app) {
    Menu *menu = &app->visit.menu;
    bool by_touch = app->input.device == DEVICE_TOUCH;
    if (menu->for_touch == by_touch || menu->dragging || touch_is_down(&app->touch)) return;
    menu->for_touch = by_touch;
    app_lay_out(app);
}

static bool run_is_waiting(const App *app) {
    const Run *run = app->run;
    if (!run_is_ready(run) || run->desc.kind == RUN_SCENERY) return false;
    if (app->visit.screen->moves_run) return app->replay_held;
    return run->now.outcome == OUTCOME_PLAYING;
}

static void run_ticks(App *app, double elapsed_s) {
    // Frames of a 144th of a second should add up to whole ticks, and not fall short by rounding.
    const double rounding_ticks = 1e-6;
    double frame_ticks = elapsed_s * TICKS_PER_S;
    if (app->visit.screen == &WATCH_SCREEN) frame_ticks *= app->replay_speed;
    if (app->visit.screen == &PLAY_SCREEN) frame_ticks *= app->settings.game_speed;
    app->owed_ticks += frame_ticks;
    while (app->owed_ticks >= 1 - rounding_ticks) {
        app->owed_ticks -= 1;
        app->visit.age_ticks++;
        timer_tick(&app->visit.wait);
        timer_tick(&app->fade_in);
        backdrop_tick(app);
        float frame_share = saturate((float)(1 - app->owed_ticks / frame_ticks));
        if (app->visit.screen->tick) app->visit.screen->tick(app, frame_share);
    }
    if (!run_is_waiting(app)) app->blend = saturate((float)app->owed_ticks);
}

// False if the frame was left undrawn.
static bool present(App *app, float elapsed_s, int width_px, int height_px) {
    ViewFrame camera = backdrop_camera(app, width_px, height_px);
    // Sound goes first, since drawing can take most of the frame.
    SoundFrame hearing = {camera.yaw_rad, camera.pitch_rad, .paused = run_is_waiting(app)};
    soundscape_frame(app->soundscape, &hearing, &app->sound);
    if (app->audio) audio_play(app->audio, &app->sound, elapsed_s);

    picture_frame(app, elapsed_s, height_px);
    backdrop_draw(app, camera);
    Canvas canvas = canvas_begin(&app->ui, &app->scene);
    // A card may have clear parts.
    if (app->visit.screen->hides_world && app->scene.has_world)
        canvas_fill(&canvas, canvas.window, (Rgba8){0, 0, 0, 255});
    app->visit.screen->draw(app, &canvas);
    touch_draw(app, &canvas);
    canvas_fill(&canvas, canvas.window,
                faded((Rgba8){0, 0, 0, 255}, 1 - timer_progress(app->fade_in)));
    reload_draw(app, &canvas);
    notices_draw(&app->notices, &canvas);
    if (!stillness_wants_drawing(app)) return false;
    if (app->renderer) render_frame(app->renderer, &app->scene);
    return true;
}

// A key that is being bound, or that works the menu, means only that.
static void use_switches(App *app) {
    const Input *input = &app->input;
    bool for_menu = app->visit.screen->answer && input_works_menu(input);
    if (app->visit.menu.listening || for_menu) return;
    if (input_pressed(input, ACTION_DEBUG)) app->debug = !app->debug;
    if (input_pressed(input, ACTION_FULL_SCREEN))
        app->settings.full_screen = !app->settings.full_screen;
}

static FrameResult wishes_of(const App *app) {
    const Screen *screen = app->visit.screen;
    const Settings *settings = &app->settings;
    float rumble = app->input.device == DEVICE_PAD ? settings->rumble : 0;
    return (FrameResult){
        .quit = app->quit,
        .capture_mouse = screen->captures_mouse,
        .full_screen = settings->full_screen,
        .in_menu = !screen->moves_run && (!app->run || run_is_ready(app->run)),
        .vsync = settings->vsync,
        .mode = {settings->mode_width_px, settings->mode_height_px},
        .frame_cap_hz = settings->frame_cap_hz,
        .rumble = {rumble * app->rumble.heavy, rumble * app->rumble.light},
        .share_text = app->share_wanted ? app->share_text : NULL,
    };
}

FrameResult app_frame(App *app, double elapsed_s, int width_px, int height_px) {
    app->frame_s = lerp(app->frame_s, (float)elapsed_s, 0.1f);
    elapsed_s = fmin(fmax(elapsed_s, 0), MAX_FRAME_S);

    input_begin_frame(&app->input, (float)elapsed_s);
    if (app->input.names_changed) key_names_refresh(app);
    rumble_fade(&app->rumble, (float)elapsed_s);
    reload_frame(app, (float)elapsed_s);
    use_switches(app);
    use_menu(app, width_px, height_px);
    fit_menu_to_device(app);
    if (app->visit.screen->update) app->visit.screen->update(app);
    run_ticks(app, elapsed_s);
    input_end_frame(&app->input);
    bool save_is_due = app_save_is_due(app, (float)elapsed_s);
    notices_advance(&app->notices, (float)elapsed_s);

    bool drawn = present(app, (float)elapsed_s, max_int(width_px, 1), max_int(height_px, 1));
    FrameResult wishes = wishes_of(app);
    wishes.undrawn = !drawn;
    wishes.save = save_is_due;
    app->share_wanted = false;
    return wishes;
}

Image app_read_pixels(App *app, Arena *arena) { return render_read_pixels(app->renderer, arena); }
