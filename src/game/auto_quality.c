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

QualityChoice auto_quality_choice(const AutoQuality *governor) { return RUNGS[governor->rung].choice; }

AutoQuality auto_quality_start(bool software, int height_px) {
    int rung = 0;
    while (software && rung + 1 < AUTO_QUALITY_RUNGS &&
           (RUNGS[rung].choice.quality != QUALITY_LOW ||
            RUNGS[rung].choice.render_scale * (float)height_px > SOFTWARE_ROWS_PX))
        rung++;
    return (AutoQuality){.software = software, .rung = rung};
}

static void step(AutoQuality *governor, int by) {
    governor->rung += by;
    governor->at_ease_s = governor->window_s = 0;
    governor->slow_windows = governor->sample_count = governor->probe.frames_left = 0;
}

static bool may_try_above(const AutoQuality *governor) {
    if (governor->rung == 0) return false;
    int failures = governor->failures[governor->rung - 1];
    return governor->at_ease_s >= FIRST_WAIT_S * (float)(1 << 3 * failures);
}

// Whether a frame of this length leaves room for the rung above.
static bool is_at_ease(const AutoQuality *governor, float frame_s, float period_s) {
    if (governor->rung == 0 || frame_s <= 1.05f * max_float(period_s, SMOOTH_S)) return true;
    float finer =
        RUNGS[governor->rung - 1].choice.render_scale / RUNGS[governor->rung].choice.render_scale;
    return frame_s * max_float(finer * finer, 1.5f) <= RUNGS[governor->rung - 1].goal_s;
}

static void step_down(AutoQuality *governor, float frame_s) {
    int rung = governor->rung, next = rung + 1;
    governor->failures[rung] = (uint8_t)min_int(governor->failures[rung] + 1, MOST_FAILURES);
    // Each preset takes many frames to build, so pass over one that has no chance.
    if (RUNGS[next].choice.quality != RUNGS[rung].choice.quality &&
        frame_s > HOPELESS * RUNGS[rung].goal_s)
        while (RUNGS[next].choice.quality != QUALITY_LOW) next++;
    step(governor, next - rung);
}

static void judge(AutoQuality *governor, float frame_s, float window_s, float told_period_s) {
    if (TOO_SLOW * frame_s < governor->measured_period_s) governor->measured_period_s = 0;
    int rung = governor->rung;
    float period_s = max_float(told_period_s, governor->measured_period_s);
    float goal_s = max_float(RUNGS[rung].goal_s, period_s);
    governor->slow_windows = frame_s > TOO_SLOW * goal_s ? governor->slow_windows + 1 : 0;
    governor->at_ease_s =
        is_at_ease(governor, frame_s, period_s) ? governor->at_ease_s + window_s : 0;
    // One slow window may be another program's doing, unless it is very slow.
    bool fails = governor->slow_windows >= (frame_s > 2 * goal_s ? 1 : 3);
    if (fails && rung + 1 < AUTO_QUALITY_RUNGS) {
        if (told_period_s > 0 || frame_s > TOO_SLOW * SLOWEST_DISPLAY_S) {
            step_down(governor, frame_s);
        } else {
            governor->probe.frames_left = PROBE_FRAMES;
            governor->probe.drawn_s = governor->probe.undrawn_s = frame_s;
        }
    } else if (may_try_above(governor) &&
               RUNGS[rung - 1].choice.quality == RUNGS[rung].choice.quality) {
        step(governor, -1);
    }
}

static void probe_display(AutoQuality *governor, float frame_s) {
    governor->probe.undrawn_s = min_float(governor->probe.undrawn_s, frame_s);
    if (governor->probe.drawn_s > TOO_SLOW * governor->probe.undrawn_s)
        step_down(governor, governor->probe.drawn_s);
    else if (--governor->probe.frames_left == 0)
        governor->measured_period_s = governor->probe.drawn_s;
}

bool auto_quality_skips_frame(const AutoQuality *governor) { return governor->probe.frames_left > 0; }

void auto_quality_ignore_frame(AutoQuality *governor) { governor->probe.frames_left = 0; }

void auto_quality_frame(AutoQuality *governor, float frame_s, float period_s) {
    if (auto_quality_skips_frame(governor)) {
        probe_display(governor, frame_s);
        return;
    }
    int at = governor->sample_count++;
    for (; at > 0 && governor->samples_s[at - 1] > frame_s; at--)
        governor->samples_s[at] = governor->samples_s[at - 1];
    governor->samples_s[at] = frame_s;
    governor->window_s += frame_s;
    if (governor->sample_count < AUTO_QUALITY_MAX_SAMPLES &&
        (governor->window_s < WINDOW_S || governor->sample_count < LEAST_SAMPLES))
        return;
    float median_s = governor->samples_s[governor->sample_count / 2];
    float window_s = governor->window_s;
    governor->sample_count = 0;
    governor->window_s = 0;
    judge(governor, median_s, window_s, period_s);
}

void auto_quality_new_level(AutoQuality *governor) { step(governor, may_try_above(governor) ? -1 : 0); }
