// overdue shot: frames of a level or a replay, drawn off screen.
#include "base/number.h"
#include "game/run.h"
#include "os/file.h"
#include "tools/cli/report.h"
#include "tools/cli/studio.h"

enum { MAX_TICK = 60 * 60 * TICKS_PER_S, MAX_FRAMES = 999 };

static bool read_viewpoint(Call *call, ViewFrame *frame) {
    const char *text = call_option(call, "--at"), *cursor = text;
    if (!text) return true;
    float values[4];
    for (int i = 0; i < 4; i++) {
        double value;
        const char *end = number_scan(cursor, &value);
        if (!end || fabs(value) > 1000 || *end != (i < 3 ? ',' : '\0'))
            return FAIL(
                &call->error,
                "--at takes X,Y,YAW,PITCH in metres and degrees, as in 4.5,9,90,-10, not '%s'",
                text);
        values[i] = (float)value;
        cursor = end + 1;
    }
    frame->detached = frame->hide_hands = true;
    frame->eye_at_m = (Vec2){values[0], values[1]};
    frame->yaw_rad = values[2] * RAD_PER_DEG;
    frame->pitch_rad = clamp(values[3] * RAD_PER_DEG, -MAX_PITCH_RAD, MAX_PITCH_RAD);
    return true;
}

static bool is_replay(Call *call) {
    Bytes bytes;
    return file_read(&call->arena, call->operand, &bytes, &(Error){0}) && replay_recognise(bytes);
}

// In a level, the player stands still meanwhile. `sound` is NULL without captions.
static void wait_ticks(Run *run, uint64_t ticks, SoundScene *sound) {
    for (uint64_t i = 0; i < ticks; i++) {
        run_tick(run, (Command){.yaw_u16 = yaw_to_u16(snapshot_player(&run->now)->yaw_rad)});
        if (sound) run_listen(run, sound);
    }
}

static void compose(const Call *call, Run *run, const Ui *ui, ViewFrame frame, Scene *scene) {
    if (!frame.detached) {
        frame.yaw_rad = snapshot_player(&run->now)->yaw_rad;
        frame.pitch_rad = snapshot_player(&run->now)->pitch_rad;
    }
    bool debug = call_option(call, "--debug") || run->level.debug;
    if (debug && run->sim) sim_debug_snapshot(run->sim, &run->debug);
    if (debug) frame.debug = &run->debug;
    view_frame(run->view, &frame, scene);
    if (call_option(call, "--no-hud") || frame.detached) return;
    Canvas canvas = canvas_begin(ui, scene);
    hud_draw(run->hud, &canvas, scene,
             &(HudFrame){.blend = 1, .yaw_rad = frame.yaw_rad, .debug = debug});
}

static void report_last_frame(const Run *run, const Scene *scene) {
    Report report = {.json = true};
    report_int(&report, "tick", run->now.tick);
    report_int(&report, "drawn", scene->counts.drawn);
    report_int(&report, "culled", scene->counts.culled);
    report_int(&report, "triangles", scene->counts.triangles);
    report_end(&report);
}

static int run_command(Call *call) {
    uint64_t tick = 0, frames = 1, every = 1;
    RunDesc desc = {is_replay(call) ? RUN_WATCHED : RUN_PLAYED, call->operand, .options.seed = 1};
    ViewFrame frame = {.blend = 1, .no_culling = call_option(call, "--no-culling") != NULL};
    Comfort comfort = DEFAULT_COMFORT;
    comfort.high_contrast = call_option(call, "--high-contrast") != NULL;
    comfort.captions = call_option(call, "--captions") != NULL;
    frame.comfort = &comfort;
    uint64_t scale_percent = 100;
    Studio studio;
    if (!call_number(call, "--tick", MAX_TICK, &tick) ||
        !call_number(call, "--scale", 100, &scale_percent) ||
        !call_number(call, "--frames", MAX_FRAMES, &frames) ||
        !call_number(call, "--every", MAX_TICK, &every) || !call_sim_options(call, &desc.options) ||
        !read_viewpoint(call, &frame) || !studio_open(&studio, call, true))
        return STATUS_BAD_INPUT;
    render_set_scale(studio.renderer, (float)scale_percent / 100);
    frame.needs = render_needs(studio.renderer);
    frame.width_px = studio.graphics.width_px;
    frame.height_px = studio.graphics.height_px;
    desc.search = call->search;
    desc.assets = assets_create(call->search);
    desc.soundscape = soundscape_create();
    Ui ui = ui_create(desc.assets);
    ui.comfort = &comfort;
    Scene *scene = ARENA_NEW(&call->arena, Scene, 1);
    SoundScene *sound = comfort.captions ? ARENA_NEW(&call->arena, SoundScene, 1) : NULL;

    Run *run = run_open(desc, &call->error);
    while (run && !run_load_step(run)) continue;
    for (uint64_t i = 0; i < frames && run && !error_is_set(&call->error); i++) {
        wait_ticks(run, i == 0 ? tick : every, sound);
        compose(call, run, &ui, frame, scene);
        studio_save(&studio, call, scene, frames > 1 ? (int)i + 1 : 0);
    }
    if (call_option(call, "--json") && run && !error_is_set(&call->error))
        report_last_frame(run, scene);
    run_close(run);
    ui_destroy(&ui);
    soundscape_destroy(desc.soundscape);
    assets_destroy(desc.assets);
    studio_close(&studio);
    return error_is_set(&call->error) ? STATUS_BAD_INPUT : STATUS_DONE;
}

const Subcommand SHOT_COMMAND = {
    "shot",
    "LEVEL|REPLAY",
    "Draw one frame to a picture, with no display needed.",
    {OUTPUT_OPTION,
     {"--tick", "N", "the moment, at 60 ticks a second; 0 unless given"},
     {"--at", "X,Y,YAW,PITCH",
      "look from there, with no hands or HUD: metres, and degrees from east"},
     {"--frames", "N", "write N pictures, numbered F-001.png and on"},
     {"--every", "N", "ticks between them; 1 unless given"},
     {"--seed", "N", "for a level; 1 unless given"},
     GRAPHICS_OPTIONS,
     {"--scale", "PERCENT", "draw the world smaller and stretch it, as auto quality does"},
     {"--high-contrast", NULL, "outline ghosts and finds"},
     {"--captions", NULL, "put the sounds into words"},
     {"--no-hud", NULL, "leave the HUD out"},
     {"--no-culling", NULL, "draw everything, seen or not"},
     {"--json", NULL, "say what was drawn, as one JSON object"},
     {"--debug", NULL, "show the grid, boxes, sectors and buried things"}},
    run_command,
};
