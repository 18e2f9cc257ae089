// filter.h: the kit's two filters. Both stay stable while their frequency sweeps.
#pragma once

#include "base/vec.h"
#include "sounds/kit/sample_rate.h"

// A state-variable band-pass whose peak has a gain of 1. Zero it, then tune it.
typedef struct {
    float slope, damping, scale;
    float band, low;
} BandPass;

// `q` is the frequency over the width of the band.
static inline void band_tune(BandPass *filter, float hz, float q) {
    filter->slope = tanf(PI * clamp(hz, 10, 0.45f * RATE_HZ) / RATE_HZ);
    filter->damping = 1 / q;
    filter->scale = 1 / (1 + filter->slope * (filter->slope + filter->damping));
}

static inline float band_pass(BandPass *filter, float sample) {
    float band = filter->scale * (filter->band + filter->slope * (sample - filter->low));
    filter->low += 2 * filter->slope * band;
    filter->band = 2 * band - filter->band;
    return filter->damping * band;
}

// One pole: 6 dB less for each octave above its frequency.
typedef struct {
    float share, value;
} LowPass;

static inline LowPass low_pass_at(float hz) { return (LowPass){1 - expf(-TAU * hz / RATE_HZ), 0}; }

static inline float low_pass(LowPass *filter, float sample) {
    // The speck keeps a dying tail out of the denormal numbers, which are a hundred times slower.
    return filter->value += filter->share * (sample - filter->value) + 1e-18f;
}

static inline float high_pass(LowPass *filter, float sample) {
    return sample - low_pass(filter, sample);
}
