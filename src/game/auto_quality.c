#include "game/auto_quality.h"

#define SMOOTH_S (1.0f / 60)
#define PLAYABLE_S (1.0f / 30)
#define TOO_SLOW 1.2f     // times the goal
#define WINDOW_S 0.5f     // frames are judged by their median over so long
#define FIRST_WAIT_S 3.0f // at ease, before trying a rung that has never failed
#define SOFTWARE_ROWS_PX 450
#define SLOWEST_DISPLAY_S (1.0f / 24)
#define HOPELESS 6 // times the goal
enum { LEAST_SAMPLES = 5, MOST_FAILURES = 8 };
enum { PROBE_FRAMES = 4 }; // more than a browser queues for the GPU

// Past a point, a blurred picture is worse than a slower one.
static const struct {
    QualityChoice choice;
    float goal_s;
} RUNGS[AUTO_QUALITY_RUNGS] = {
    {{QUALITY_HIGH, 1}, SMOOTH_S},          {{QUALITY_HIGH, 0.85f}, SMOOTH_S},
    {{QUALITY_MEDIUM, 1}, SMOOTH_S},        {{QUALITY_MEDIUM, 0.85f}, SMOOTH_S},
    {{QUALITY_LOW, 1}, PLAYABLE_S},         {{QUALITY_LOW, 0.85f}, PLAYABLE_S},
    {{QUALITY_LOW, 0.72f}, PLAYABLE_S},     {{QUALITY_LOW, 0.6f}, PLAYABLE_S},
    {{QUALITY_LOW, 0.5f}, PLAYABLE_S},      {{QUALITY_LOW, 0.42f}, 1.25f * PLAYABLE_S},
    {{QUALITY_LOW, 0.33f}, 2 * PLAYABLE_S}, {{QUALITY_LOW, 0.25f}, 2 * PLAYABLE_S},
};

QualityChoice auto_quality_choice(const AutoQuality *chooser) {
    return RUNGS[chooser->rung].choice;
}

AutoQuality auto_quality_start(bool software, int height_px) {
    int rung = 0;
    while (software && rung + 1 < AUTO_QUALITY_RUNGS &&
           (RUNGS[rung].choice.quality != QUALITY_LOW ||
            RUNGS[rung].choice.render_scale * (float)height_px > SOFTWARE_ROWS_PX))
        rung++;
    return (AutoQuality){.software = software, .rung = rung};
}

static void step(AutoQuality *chooser, int by) {
    chooser->rung += by;
    chooser->at_ease_s = chooser->window_s = 0;
    chooser->slow_windows = chooser->sample_count = chooser->probe.frames_left = 0;
}

static bool may_try_above(const AutoQuality *chooser) {
    if (chooser->rung == 0) return false;
    int failures = chooser->failures[chooser->rung - 1];
    return chooser->at_ease_s >= FIRST_WAIT_S * (float)(1 << 3 * failures);
}

// Whether a frame of this length leaves room for the rung above.
static bool is_at_ease(const AutoQuality *chooser, float frame_s, float period_s) {
    if (chooser->rung == 0 || frame_s <= 1.05f * max_float(period_s, SMOOTH_S)) return true;
    float finer =
        RUNGS[chooser->rung - 1].choice.render_scale / RUNGS[chooser->rung].choice.render_scale;
    return frame_s * max_float(finer * finer, 1.5f) <= RUNGS[chooser->rung - 1].goal_s;
}

static void step_down(AutoQuality *chooser, float frame_s) {
    int rung = chooser->rung, next = rung + 1;
    chooser->failures[rung] = (uint8_t)min_int(chooser->failures[rung] + 1, MOST_FAILURES);
    // Each preset takes many frames to build, so pass over one that has no chance.
    if (RUNGS[next].choice.quality != RUNGS[rung].choice.quality &&
        frame_s > HOPELESS * RUNGS[rung].goal_s)
        while (RUNGS[next].choice.quality != QUALITY_LOW) next++;
    step(chooser, next - rung);
}

static void judge(AutoQuality *chooser, float frame_s, float window_s, float told_period_s) {
    if (TOO_SLOW * frame_s < chooser->measured_period_s) chooser->measured_period_s = 0;
    int rung = chooser->rung;
    float period_s = max_float(told_period_s, chooser->measured_period_s);
    float goal_s = max_float(RUNGS[rung].goal_s, period_s);
    chooser->slow_windows = frame_s > TOO_SLOW * goal_s ? chooser->slow_windows + 1 : 0;
    chooser->at_ease_s = is_at_ease(chooser, frame_s, period_s) ? chooser->at_ease_s + window_s : 0;
    // One slow window may be another program's doing, unless it is very slow.
    bool fails = chooser->slow_windows >= (frame_s > 2 * goal_s ? 1 : 3);
    if (fails && rung + 1 < AUTO_QUALITY_RUNGS) {
        if (told_period_s > 0 || frame_s > TOO_SLOW * SLOWEST_DISPLAY_S) {
            step_down(chooser, frame_s);
        } else {
            chooser->probe.frames_left = PROBE_FRAMES;
            chooser->probe.drawn_s = chooser->probe.undrawn_s = frame_s;
        }
    } else if (may_try_above(chooser) &&
               RUNGS[rung - 1].choice.quality == RUNGS[rung].choice.quality) {
        step(chooser, -1);
    }
}

static void probe_display(AutoQuality *chooser, float frame_s) {
    chooser->probe.undrawn_s = min_float(chooser->probe.undrawn_s, frame_s);
    if (chooser->probe.drawn_s > TOO_SLOW * chooser->probe.undrawn_s)
        step_down(chooser, chooser->probe.drawn_s);
    else if (--chooser->probe.frames_left == 0)
        chooser->measured_period_s = chooser->probe.drawn_s;
}

bool auto_quality_skips_frame(const AutoQuality *chooser) { return chooser->probe.frames_left > 0; }

void auto_quality_ignore_frame(AutoQuality *chooser) { chooser->probe.frames_left = 0; }

void auto_quality_frame(AutoQuality *chooser, float frame_s, float period_s) {
    if (auto_quality_skips_frame(chooser)) {
        probe_display(chooser, frame_s);
        return;
    }
    int at = chooser->sample_count++;
    for (; at > 0 && chooser->samples_s[at - 1] > frame_s; at--)
        chooser->samples_s[at] = chooser->samples_s[at - 1];
    chooser->samples_s[at] = frame_s;
    chooser->window_s += frame_s;
    if (chooser->sample_count < AUTO_QUALITY_MAX_SAMPLES &&
        (chooser->window_s < WINDOW_S || chooser->sample_count < LEAST_SAMPLES))
        return;
    float median_s = chooser->samples_s[chooser->sample_count / 2];
    float window_s = chooser->window_s;
    chooser->sample_count = 0;
    chooser->window_s = 0;
    judge(chooser, median_s, window_s, period_s);
}

void auto_quality_new_level(AutoQuality *chooser) {
    step(chooser, may_try_above(chooser) ? -1 : 0);
}
