// rng.h: seeded random numbers (SplitMix64). The sim, the view and each bot own separate streams,
// so one more spark never changes a ghost's next move. Draw once a statement: C does not say in
// which order arguments and initialisers are worked out.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; // any value is a good seed
} Rng;

static inline uint32_t rng_next(Rng *rng) {
    uint64_t z = rng->state += 0x9E3779B97F4A7C15u;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9u;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBu;
    return (uint32_t)((z ^ (z >> 31)) >> 32);
}

// 0 to count - 1.
static inline uint32_t rng_below(Rng *rng, uint32_t count) {
    return (uint32_t)(((uint64_t)rng_next(rng) * count) >> 32);
}

// From 0 up to, but not including, 1.
static inline float rng_unit(Rng *rng) { return (float)(rng_next(rng) >> 8) / 16777216.0f; }

static inline float rng_between(Rng *rng, float low, float high) {
    return low + (high - low) * rng_unit(rng);
}

// A stream that depends only on a place, for variety that needs no memory.
static inline Rng rng_at(int32_t x, int32_t y, uint32_t salt) {
    return (Rng){((uint64_t)(uint32_t)x << 40) ^ ((uint64_t)(uint32_t)y << 20) ^
                 salt * 0xD1B54A32D192ED03u};
}
