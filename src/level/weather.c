#include "level/weather.h"

#include "base/rng.h"
#include "base/timer.h"

// One strike somewhere in the later part of each spell, so two are never close together.
enum { SPELL_TICKS = 28 * TICKS_PER_S, QUIET_TICKS = 9 * TICKS_PER_S };

bool weather_lightning(const Level *level, int32_t tick) {
    Rng rng = rng_at(tick / SPELL_TICKS, level->width, 1);
    int32_t strike = QUIET_TICKS + (int32_t)rng_below(&rng, SPELL_TICKS - QUIET_TICKS);
    return level->storm && tick % SPELL_TICKS == strike;
}

static float flash(float since_s, float length_s) {
    return since_s < 0 ? 0 : smoothstep(length_s, 0, since_s);
}

float lightning_brightness(float since_s) {
    return max_float(0.6f * flash(since_s, 0.22f), flash(since_s - 0.36f, 0.7f));
}
