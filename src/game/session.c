// The world behind every screen: the run as the player sees it, or the title's drifting scene.
#include "ui/widgets/widgets.h"
#include "assets/mods/download.h"

// Little moves on a card, so its frames can be long, and still answer a key without a felt delay.
#define MIN_LOADING_S_PER_FRAME 0.03f
#define MAX_LOADING_S_PER_FRAME 0.1f

static bool is_scenery(const Run *run) { return run && run->desc.kind == RUN_SCENERY; }

bool backdrop_awaits_download(const App *app) {
    return !download_is_complete(app->desc.search) && campaign_index(app->run->desc.name) != 0;
}

bool backdrop_load_run(App *app) {
    if (backdrop_awaits_download(app)) return false;
    double (*clock_s)(void) = app->devices.clock_s;
    // Where the card itself is slow to draw, loading should still get most of the time.
    float ration_s = clamp(0.7f * app->frame_s, MIN_LOADING_S_PER_FRAME, MAX_LOADING_S_PER_FRAME);
    double deadline_s = clock_s ? clock_s() + ration_s : 0;
    while (!run_load_step(app->run))
        if (!clock_s || clock_s() >= deadline_s) return false;
    return true;
}

bool backdrop_load_step(App *app) {
    if (is_scenery(app->run) && !backdrop_load_run(app)) return false;
    return campaign_load_step(&app->campaign, app->assets);
}

void backdrop_tick(App *app) {
    Run *run = app->run;
    if (!run_is_ready(run) || app->visit.screen->moves_run) return;
    if (is_scenery(run)) app->scenery_ticks++;
    if (is_scenery(run) || run->now.outcome != OUTCOME_PLAYING) run_tick(run, (Command){0});
}

// Leans in from the level's start and looks about. The periods share no beat, so it seems never to
// repeat, and it stays within a step of a place that is known to be clear.
static void drift(const App *app, ViewFrame *camera) {
    const PlayerSnapshot *start = snapshot_player(&app->run->now);
    float time_s = ((float)app->scenery_ticks + app->blend) * TICK_S;
    float ahead_m = 0.6f - 0.6f * cosf(TAU * time_s / 47);
    camera->detached = camera->hide_hands = true;
    camera->eye_at_m = vec2_add_scaled(start->at_m, yaw_to_direction(start->yaw_rad), ahead_m);
    camera->yaw_rad = start->yaw_rad - 0.2f + 0.14f * sinf(TAU * time_s / 37);
    camera->pitch_rad = 0.07f + 0.03f * sinf(TAU * time_s / 23);
}

ViewFrame backdrop_camera(const App *app, int width_px, int height_px) {
    ViewFrame camera = {.width_px = width_px,
                        .height_px = height_px,
                        .blend = app->blend,
                        .vertical_fov_rad = settings_vertical_fov_rad(&app->settings),
                        .comfort = &app->settings.comfort};
    const Run *run = app->run;
    if (!run_is_ready(run)) return camera;
    if (run->desc.kind == RUN_SCENERY) {
        drift(app, &camera);
    } else if (run->desc.kind == RUN_WATCHED) {
        const PlayerSnapshot *before = &run->player_before, *now = snapshot_player(&run->now);
        camera.yaw_rad = angle_lerp(before->yaw_rad, now->yaw_rad, app->blend);
        camera.pitch_rad = lerp(before->pitch_rad, now->pitch_rad, app->blend);
    } else {
        camera.yaw_rad = app->controls.yaw_rad;
        camera.pitch_rad = app->controls.pitch_rad;
    }
    return camera;
}

void backdrop_draw(App *app, ViewFrame camera) {
    Run *run = app->run;
    scene_begin(&app->scene, camera.width_px, camera.height_px);
    app->ui.comfort = &app->settings.comfort;
    if (!run_is_ready(run)) return;
    hud_hear(run->hud, &app->sound);
    // A world's first frame is long, with all its uploads and shaders, so it is spent under the
    // card.
    if (app->visit.screen->hides_world && app->world_drawn) return;
    if (app->renderer) camera.needs = render_needs(app->renderer);
    if (app->renderer && !app->world_drawn) {
        view_warm_up(run->view, camera, &app->scene);
        render_frame(app->renderer, &app->scene);
    }
    app->world_drawn = true;
    if (app->debug && run->desc.kind == RUN_PLAYED) {
        sim_debug_snapshot(run->sim, &run->debug);
        camera.debug = &run->debug;
    }
    PlayerSnapshot rival;
    if (app->settings.race_best && run_rival(run, app->blend, &rival)) camera.rival = &rival;
    view_frame(run->view, &camera, &app->scene);
}

// NULL when nothing does it.
static const char *bound_key(const App *app, Action action) {
    const Bindings *bindings = &app->input.bindings;
    bool bound = (app->input.device == DEVICE_TOUCH && touch_name(action)) ||
                 bindings_first_key(bindings, action, false) != KEY_NONE ||
                 bindings_first_key(bindings, action, true) != KEY_NONE;
    return bound ? app_key(app, action) : NULL;
}

static HudKeys hud_keys(const App *app) {
    ActionSet toggles = controls_toggling(&app->input, &app->settings);
    HudKeys keys = {
        .use = bound_key(app, ACTION_USE),
        .beam = bound_key(app, ACTION_BEAM),
        .sprint = bound_key(app, ACTION_SPRINT),
        .battery = bound_key(app, ACTION_BATTERY),
        .journal = bound_key(app, ACTION_JOURNAL),
        .by_touch = app->input.device == DEVICE_TOUCH,
        .map = bound_key(app, ACTION_MAP),
        .look = app->input.device == DEVICE_PAD ? app_key(app, ACTION_TURN_RIGHT) : NULL,
        .beam_toggles = action_in(toggles, ACTION_BEAM),
        .sprint_toggles = action_in(toggles, ACTION_SPRINT),
    };
    for (int i = 0; i < 4; i++) keys.move[i] = bound_key(app, ACTION_FORWARD + i);
    for (int i = 0; i < TOOL_COUNT; i++) {
        keys.tools[i] = bound_key(app, ACTION_FLASHLIGHT + i);
        if (!keys.tools[i]) keys.tools[i] = bound_key(app, ACTION_NEXT_TOOL);
    }
    return keys;
}

void backdrop_draw_hud(const App *app, const Canvas *canvas) {
    const Run *run = app->run;
    HudKeys keys = hud_keys(app);
    HudFrame frame = {
        .blend = app->blend,
        .yaw_rad = backdrop_camera(app, 0, 0).yaw_rad,
        .keys = run->desc.kind == RUN_PLAYED ? &keys : NULL,
        .debug = app->debug,
        .frame_s = app->frame_s,
        .no_tide =
            (run->desc.kind == RUN_WATCHED ? run->replay.options : run->desc.options).no_tide,
        .foot_height = app->visit.screen == &WATCH_SCREEN ? WATCH_BAR_HEIGHT - 12 : 0,
    };
    hud_draw(run->hud, canvas, &app->scene, &frame);
}
