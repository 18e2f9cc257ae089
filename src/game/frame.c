// One frame: input, the menu, the ticks that are due, and then sound and picture.
#include "game/app_state.h"
#include "game/modes/mode.h"

// After a longer stall the game slows down rather than run on blind to catch up.
#define MAX_FRAME_S 0.25

static const Screen *top_screen(const App *app) { return app->screens.top.screen; }

// A key that is being bound, or that works the menu, means only that.
static void use_switches(App *app) {
    const Input *input = &app->input;
    bool for_menu = top_screen(app)->answer && input_works_menu(input);
    if (app->screens.top.menu.listening || for_menu) return;
    if (input_pressed(input, ACTION_DEBUG)) app->session.debug = !app->session.debug;
    if (input_pressed(input, ACTION_FULL_SCREEN))
        app_set_full_screen(app, !app->profile.settings.full_screen);
}

static void use_menu(App *app, int width_px, int height_px) {
    ScreenState *top = &app->screens.top;
    if (!top->screen->answer) return;
    Requests requests = {0};
    ScreenContext context = app_screen_context(app, &requests);
    input_guard_filter(&top->guard, &app->input, screen_age_s(&context), top->screen->guard_s);
    Vec2 pointer = canvas_point(width_px, height_px, app->input.pointer_px);
    MenuAnswer answer = menu_update(&top->menu, &app->input, pointer);
    if (answer.verb == MENU_NOTHING) return;
    if (answer.verb != MENU_DRAGGED)
        request_sound(&context, answer.verb == MENU_CHOSEN ? UI_SOUND_CONFIRM
                                : answer.verb == MENU_BACK ? UI_SOUND_BACK
                                                           : UI_SOUND_FOCUS);
    top->screen->answer(&context, answer);
    app_serve(app, &requests);
}

// Not under a finger, whose tap is meant for what it came down on.
static void fit_menu_to_device(App *app) {
    Menu *menu = &app->screens.top.menu;
    bool by_touch = app->input.device == DEVICE_TOUCH;
    if (menu->for_touch == by_touch || menu->dragging || touch_is_down(&app->touch)) return;
    menu->for_touch = by_touch;
    app_call_screen(app, screen_lay_out);
}

static void follow_saved_level(App *app, float elapsed_s) {
    const Screen *screen = top_screen(app);
    if (screen == &LEVEL_CARD_SCREEN || screen == &OPTIONS_SCREEN || screen == &CALIBRATION_SCREEN)
        return;
    Run *next = hot_reload_frame(&app->reload, app->session.run, app->devices.clock_s, elapsed_s);
    if (next) app_take_reloaded_run(app, next);
}

// The epilogue has no score worth counting up.
static const Screen *screen_after(const Run *run) {
    if (run->now.outcome != OUTCOME_WON) return &DEFEAT_SCREEN;
    return campaign_index(run->desc.name) == EPILOGUE ? &ENDING_SCREEN : &RESULTS_SCREEN;
}

static void play_tick(App *app, float frame_share) {
    Session *session = &app->session;
    Progress *progress = &app->profile.progress;
    const Run *run = session->run;
    // A page found on the very tick that ended the run is read first.
    if (run->now.outcome != OUTCOME_PLAYING) {
        app_save_recording(app);
        app_go(app, screen_after(run));
        return;
    }
    progress_add_lessons(progress, session_play_tick(session, frame_share, progress->lessons));
    uint32_t page_count = progress->pages.count;
    mode_tick(&session->mode, run, progress, &app->profile.autosave, app_utc_s(app));
    // It has them all still, with the one that is added below.
    app->screens.memory.journal.story_page_count += progress->pages.count - page_count;

    const Screen *interruption = NULL;
    for (uint32_t i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.items[i];
        if (event->kind == EVENT_SECRET_FOUND) interruption = &SECRET_SCREEN;
        if (event->kind == EVENT_CLUE_FOUND) {
            journal_add(&app->screens.memory.journal, &run->level.things.items[event->id]);
            interruption = &CLUE_SCREEN;
        }
    }
    if (interruption) app_open(app, interruption);
}

static bool run_is_waiting(const App *app) {
    const Run *run = app->session.run;
    if (!run_is_ready(run) || run->desc.kind == RUN_SCENERY) return false;
    RunRole role = top_screen(app)->run_role;
    if (role == RUN_WAITS) return run->now.outcome == OUTCOME_PLAYING;
    return role == RUN_IS_WATCHED && app->screens.memory.replay.held;
}

static void run_ticks(App *app, double elapsed_s) {
    // Frames of a 144th of a second should add up to whole ticks, and not fall short by rounding.
    const double rounding_ticks = 1e-6;
    const ReplayControls *replay = &app->screens.memory.replay;
    double frame_ticks = elapsed_s * TICKS_PER_S, *owed_ticks = &app->clock.owed_ticks;
    if (top_screen(app)->run_role == RUN_IS_WATCHED) frame_ticks *= replay->speed;
    if (top_screen(app)->run_role == RUN_IS_PLAYED) frame_ticks *= app->profile.settings.game_speed;
    for (*owed_ticks += frame_ticks; *owed_ticks >= 1 - rounding_ticks;) {
        *owed_ticks -= 1;
        screens_tick(&app->screens);
        const Screen *screen = top_screen(app);
        if (screen->run_role == RUN_WAITS)
            session_idle_tick(&app->session);
        else if (screen->run_role == RUN_IS_PLAYED)
            play_tick(app, saturate((float)(1 - *owed_ticks / frame_ticks)));
        else if (!replay->held)
            run_tick(app->session.run, (Command){0});
        app_call_screen(app, screen->tick);
    }
    if (!run_is_waiting(app)) app->session.blend = saturate((float)*owed_ticks);
}

// An import or another game may have changed what was laid out from the progress.
static void take_up_progress(App *app) {
    Session *session = &app->session;
    if (!profile_has_news(&app->profile)) return;
    if (top_screen(app) == &TITLE_SCREEN) app_call_screen(app, screen_lay_out);
    if (!session->run || session->run->desc.kind != RUN_PLAYED) return;
    mode_compare_again(&session->mode, session->run, &app->profile.progress);
    if (session->mode.kind == MODE_STORY)
        journal_fill(&app->screens.memory.journal, &app->profile.progress, app->desc.search);
}

static void add_world(App *app, ViewFrame camera) {
    Display *display = &app->display;
    Run *run = app->session.run;
    if (!run_is_ready(run)) return;
    hud_hear(run->hud, &app->sound.scene);
    // A world's first frame is long, with all its uploads and shaders, so it is spent under the
    // card.
    if (top_screen(app)->hides_world && display->is_warm) return;
    if (display->renderer) camera.needs = render_needs(display->renderer);
    if (display->renderer && !display->is_warm) {
        view_warm_up(run->view, camera, &app->scene);
        render_frame(display->renderer, &app->scene);
    }
    display->is_warm = true;
    session_view(&app->session, &app->profile.settings, camera, &app->scene);
}

static void add_overlay(App *app) {
    const Screen *screen = top_screen(app);
    const Settings *settings = &app->profile.settings;
    const Rgba8 black = {0, 0, 0, 255};
    Canvas canvas = canvas_begin(&app->ui, &app->scene);
    // A card may have clear parts.
    if (screen->hides_world && app->scene.has_world) canvas_fill(&canvas, canvas.window, black);
    if (screen->run_role != RUN_WAITS) {
        HudKeys keys = key_names_for_hud(&app->key_names, &app->input,
                                         controls_toggling(&app->input, &settings->controls));
        session_draw_hud(&app->session, settings, &canvas, &app->scene,
                         (HudFrame){.keys = &keys,
                                    .frame_s = app->clock.frame_s,
                                    .foot_height = screen->hud_foot_height});
    }
    ScreenContext context = app_screen_context(app, NULL);
    if (screen->draw) screen->draw(&context, &canvas);
    TouchContext touch = app_touch_context(app);
    touch_draw(&touch, &canvas);
    canvas_fill(&canvas, canvas.window, faded(black, 1 - timer_progress(app->screens.fade_in)));
    hot_reload_draw(&app->reload, &canvas);
    notices_draw(&app->notices, &canvas);
}

// False if the frame was left undrawn.
static bool present(App *app, float elapsed_s, int width_px, int height_px) {
    Settings *settings = &app->profile.settings;
    ViewFrame camera = session_camera(&app->session, settings, width_px, height_px);
    // Sound goes first, since drawing can take most of the frame.
    SoundFrame hearing = {camera.yaw_rad, camera.pitch_rad, .paused = run_is_waiting(app)};
    sound_output_frame(&app->sound, &hearing, elapsed_s);

    display_begin_frame(&app->display, &app->devices, settings,
                        (DisplayFrame){elapsed_s, height_px, top_screen(app)->run_role != RUN_WAITS,
                                       !app->input.unfocused});
    scene_begin(&app->scene, width_px, height_px);
    add_world(app, camera);
    add_overlay(app);
    return display_draw(&app->display, &app->scene, settings);
}

static FrameResult result_of(const App *app) {
    const Screen *screen = top_screen(app);
    const Settings *settings = &app->profile.settings;
    const Session *session = &app->session;
    float rumble = app->input.device == DEVICE_PAD ? settings->rumble : 0;
    return (FrameResult){
        .screen = screen,
        .quit = app->quit,
        .capture_mouse = screen->run_role == RUN_IS_PLAYED,
        .full_screen = settings->full_screen,
        .in_menu = screen->run_role == RUN_WAITS && (!session->run || run_is_ready(session->run)),
        .has_notice = app->notices.count > 0,
        .vsync = settings->vsync,
        .mode = {settings->mode_width_px, settings->mode_height_px},
        .frame_cap_hz = settings->frame_cap_hz,
        .rumble = {rumble * session->rumble.heavy, rumble * session->rumble.light},
        .share_text = app->shares ? app->share_text.text : NULL,
    };
}

FrameResult app_frame(App *app, double elapsed_s, int width_px, int height_px) {
    app->clock.frame_s = lerp(app->clock.frame_s, (float)elapsed_s, 0.1f);
    elapsed_s = fmin(fmax(elapsed_s, 0), MAX_FRAME_S);

    input_begin_frame(&app->input, (float)elapsed_s);
    if (app->input.names_changed) key_names_refresh(app->ui.language, &app->key_names, &app->input);
    app->input.names_changed = false;
    rumble_fade(&app->session.rumble, (float)elapsed_s);
    follow_saved_level(app, (float)elapsed_s);
    use_switches(app);
    use_menu(app, width_px, height_px);
    fit_menu_to_device(app);
    if (top_screen(app)->run_role == RUN_IS_PLAYED)
        session_read_controls(&app->session, &app->input, &app->profile.settings);
    app_call_screen(app, top_screen(app)->update);
    run_ticks(app, elapsed_s);
    input_end_frame(&app->input);

    bool save_is_due =
        autosave_frame(&app->profile.autosave, (float)elapsed_s, app->screens.top.menu.dragging);
    profile_tell(&app->profile, &app->notices, !app->desc.in_browser);
    take_up_progress(app);
    notices_advance(&app->notices, (float)elapsed_s);

    bool drawn = present(app, (float)elapsed_s, max_int(width_px, 1), max_int(height_px, 1));
    FrameResult result = result_of(app);
    result.undrawn = !drawn;
    result.save = save_is_due || app->mods_changed; // a browser has to be told to store them
    app->mods_changed = false;
    app->shares = false;
    return result;
}
