// timer.h: the one timer of the whole game. It counts down in ticks, so it stops when the game
// does and replays exactly. A zeroed timer has never been started, and counts as done.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TICKS_PER_S = 60 };
#define TICK_S (1.0f / TICKS_PER_S)
#define SECONDS_TO_TICKS(seconds) ((int32_t)(2 * TICKS_PER_S * (seconds) + 1) / 2)

typedef struct {
    int32_t left_ticks, total_ticks;
} Timer;

static inline Timer timer_started(int32_t ticks) { return (Timer){ticks, ticks}; }
static inline bool timer_done(Timer timer) { return timer.left_ticks <= 0; }

// Counts one tick. True on the one tick that it runs out.
static inline bool timer_tick(Timer *timer) {
    return timer->left_ticks > 0 && --timer->left_ticks == 0;
}

// 0 when started, 1 when done.
static inline float timer_progress(Timer timer) {
    return timer_done(timer) ? 1 : 1 - (float)timer.left_ticks / (float)timer.total_ticks;
}
