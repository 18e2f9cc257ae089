#include "game/session.h"

#include "input/aim_assist.h"

void session_swap(Session *session, Run *next, GameMode mode) {
    run_close(session->run);
    session->run = next;
    session->mode = mode;
    if (!next) return;
    session->controls = controls_start(snapshot_player(&next->now));
    session->debug = next->level.debug;
    session->scenery_ticks = 0;
}

void session_restart(Session *session, const Settings *settings) {
    // A new life takes up a difficulty that was changed in the options meanwhile.
    SimOptions *options = &session->run->desc.options;
    options->difficulty = (uint8_t)settings->difficulty;
    options->no_tide = settings->no_tide;
    run_restart(session->run);
    session->controls = controls_start(snapshot_player(&session->run->now));
}

void session_read_controls(Session *session, const Input *input, const Settings *settings) {
    const Run *run = session->run;
    Controls *controls = &session->controls;
    controls_read(controls, input, &settings->controls, snapshot_player(&run->now));
    if (settings->aim_assist && controls->aims_coarsely)
        controls_turn(controls, aim_assist_turn_rad(&run->level, &run->now, controls->yaw_rad,
                                                    controls->pitch_rad, input->elapsed_s));
}

uint32_t session_play_tick(Session *session, float frame_share, uint32_t lessons_learnt) {
    Run *run = session->run;
    uint32_t learnt =
        run_tick_teaching(run, controls_command(&session->controls, frame_share), lessons_learnt);
    rumble_tick(&session->rumble, &run->now, &run->events);
    return learnt;
}

void session_idle_tick(Session *session) {
    Run *run = session->run;
    if (!run_is_ready(run)) return;
    bool is_scenery = run->desc.kind == RUN_SCENERY;
    session->scenery_ticks += is_scenery;
    if (is_scenery || run->now.outcome != OUTCOME_PLAYING) run_tick(run, (Command){0});
}

// Leans in from the level's start and looks about. The periods share no beat, so it seems never to
// repeat, and it stays within a step of a place that is known to be clear.
static void drift(const Session *session, ViewFrame *camera) {
    const PlayerSnapshot *start = snapshot_player(&session->run->now);
    float time_s = ((float)session->scenery_ticks + session->blend) * TICK_S;
    float ahead_m = 0.6f - 0.6f * cosf(TAU * time_s / 47);
    camera->detached = camera->hide_hands = true;
    camera->eye_at_m = vec2_add_scaled(start->at_m, yaw_to_direction(start->yaw_rad), ahead_m);
    camera->yaw_rad = start->yaw_rad - 0.2f + 0.14f * sinf(TAU * time_s / 37);
    camera->pitch_rad = 0.07f + 0.03f * sinf(TAU * time_s / 23);
}

ViewFrame session_camera(const Session *session, const Settings *settings, int width_px,
                         int height_px) {
    ViewFrame camera = {.width_px = width_px,
                        .height_px = height_px,
                        .blend = session->blend,
                        .vertical_fov_rad = settings_vertical_fov_rad(settings),
                        .comfort = &settings->comfort};
    const Run *run = session->run;
    if (!run_is_ready(run)) return camera;
    if (run->desc.kind == RUN_SCENERY) {
        drift(session, &camera);
    } else if (run->desc.kind == RUN_WATCHED) {
        const PlayerSnapshot *before = &run->player_before, *now = snapshot_player(&run->now);
        camera.yaw_rad = angle_lerp(before->yaw_rad, now->yaw_rad, session->blend);
        camera.pitch_rad = lerp(before->pitch_rad, now->pitch_rad, session->blend);
    } else {
        camera.yaw_rad = session->controls.yaw_rad;
        camera.pitch_rad = session->controls.pitch_rad;
    }
    return camera;
}

void session_view(Session *session, const Settings *settings, ViewFrame camera, Scene *scene) {
    Run *run = session->run;
    if (session->debug && run->desc.kind == RUN_PLAYED) {
        sim_debug_snapshot(run->sim, &run->debug);
        camera.debug = &run->debug;
    }
    PlayerSnapshot rival;
    if (settings->race_best && run_rival(run, session->blend, &rival)) camera.rival = &rival;
    view_frame(run->view, &camera, scene);
}

void session_draw_hud(const Session *session, const Settings *settings, const Canvas *canvas,
                      const Scene *scene, HudFrame frame) {
    const Run *run = session->run;
    bool is_replay = run->desc.kind == RUN_WATCHED;
    frame.blend = session->blend;
    frame.yaw_rad = session_camera(session, settings, 0, 0).yaw_rad;
    frame.debug = session->debug;
    frame.no_tide = (is_replay ? run->replay.options : run->desc.options).no_tide;
    if (is_replay) frame.keys = NULL;
    hud_draw(run->hud, canvas, scene, &frame);
}

RunFacts session_facts(const Session *session) {
    Run *run = session->run;
    if (!run) return (RunFacts){0};
    return (RunFacts){.name = run->desc.name,
                      .seed = run->desc.options.seed,
                      .mode = &session->mode,
                      .level = &run->level,
                      .manifest = run->manifest,
                      .place = run->place,
                      .now = &run->now,
                      .explored = &run->explored,
                      .map = &run->map,
                      .is_replay = run->desc.kind == RUN_WATCHED,
                      .replay_ticks = run->replay.tick_count,
                      .yaw_rad = session->controls.yaw_rad,
                      .loaded = run->loaded,
                      .awaits_download = run_awaits_download(run),
                      .scenery_ticks = session->scenery_ticks};
}
