// overdue bench play: the whole game, sound and all, with the expert bot at the controls. It looks
// for hitches, and measures memory.
#include <stdio.h>
#include <stdlib.h>

#include "bot/bot.h"
#include "game/app_state.h"
#include "os/clock.h"
#include "os/environment.h"
#include "tools/bench/bench.h"

enum { USUAL_STOPS = 60, MAX_STOPS = 10000, TICKS_BETWEEN_STOPS = 45, RESTARTS = 100 };

static double clock_s(void) { return clock_monotonic_ms() / 1000; }

static double resident_mb(void) { return (double)memory_resident_bytes() / 1e6; }
static double peak_mb(void) { return (double)memory_peak_bytes() / 1e6; }

// A frame of no length, which draws the run and leaves its ticks to the bot.
static double frame_ms(App *app) {
    double began_ms = clock_monotonic_ms();
    app_frame(app, 0, BENCH_WIDTH_PX, BENCH_HEIGHT_PX);
    render_finish();
    return clock_monotonic_ms() - began_ms;
}

// What a frame costs beyond the same frame again is the price of whatever first appeared in it.
static void play_level(App *app, uint64_t stops, Arena *arena, Samples *frames_ms,
                       double *worst_hitch_ms) {
    while (app->screens.top.screen == &LEVEL_CARD_SCREEN && !run_is_ready(app->session.run))
        frame_ms(app);
    app_restart_level(app);
    Run *run = app->session.run;
    Bot *bot = bot_start(arena, &run->level, SKILL_EXPERT);
    for (uint64_t stop = 0; stop < stops && run->now.outcome == OUTCOME_PLAYING; stop++) {
        for (int tick = 0; tick < TICKS_BETWEEN_STOPS; tick++)
            run_tick(run, bot_command(bot, &run->now));
        app->session.controls = controls_start(snapshot_player(&run->now));
        app->screens.fade_in = (Timer){0};
        double first_ms = frame_ms(app), again_ms = frame_ms(app);
        *ARRAY_PUSH(arena, frames_ms) = again_ms;
        *worst_hitch_ms = fmax(*worst_hitch_ms, first_ms - again_ms);
    }
}

static void restart(App *app, int times) {
    for (int i = 0; i < times; i++) {
        app_restart_level(app);
        for (int tick = 0; tick < TICKS_PER_S; tick++)
            run_tick(app->session.run, (Command){.forward = 127});
        frame_ms(app);
    }
}

bool bench_play(Call *call, Report *report) {
    uint64_t stops = USUAL_STOPS;
    if (!call_number(call, "--frames", MAX_STOPS, &stops)) return false;
    double window_mb = resident_mb(), worst_hitch_ms = 0;
    App *app = app_create(
        &(AppDesc){.level = "library-2", .options.seed = 1, .search = call->search}, &call->error);
    if (!app) return false;
    Devices devices = {{RENDERER_DEFAULT, QUALITY_LOW, .off_screen = true}, .clock_s = clock_s};
    if (app_connect(app, &devices, &call->error)) {
        Samples frames_ms = {0};
        play_level(app, stops + !stops, &call->arena, &frames_ms, &worst_hitch_ms);
        app_start_level(app, "beach-2");
        if (app->session.run) {
            play_level(app, stops + !stops, &call->arena, &frames_ms, &worst_hitch_ms);
            restart(app, 3);
            double before_mb = resident_mb();
            restart(app, RESTARTS);
            report_number(report, "peak_above_window_mb", peak_mb() - window_mb);
            report_number(report, "restarts_growth_mb", resident_mb() - before_mb);
            report_number(report, "worst_hitch_frames",
                          worst_hitch_ms / samples_median(&frames_ms));
            report_number(report, "window_mb", window_mb);
            report_number(report, "frame_ms", samples_median(&frames_ms));
        } else {
            error_set(&call->error, "%s", app->screens.memory.trouble.message);
        }
    }
    return app_destroy(app, &call->error) && !error_is_set(&call->error);
}
