#include "sounds/kit/voice.h"

#include "base/noise.h"
#include "sounds/kit/filter.h"
#include "sounds/kit/layers.h"

enum { FORMANT_COUNT = 4, RETUNE_FRAMES = 8 };
#define VIBRATO_HZ 5.3f
#define GROWL_HZ 31.0f

static const struct {
    float hz[FORMANT_COUNT], gain[FORMANT_COUNT], q;
} MOUTHS[MOUTH_COUNT] = {
    [OO] = {{330, 780, 2400, 3300}, {1, 0.4f, 0.1f, 0.06f}, 5},
    [OH] = {{480, 860, 2500, 3400}, {1, 0.7f, 0.16f, 0.1f}, 6},
    [AH] = {{720, 1150, 2550, 3500}, {1, 0.8f, 0.35f, 0.2f}, 7},
    [EH] = {{540, 1750, 2500, 3500}, {1, 0.7f, 0.45f, 0.2f}, 8},
    [EE] = {{310, 2200, 2950, 3600}, {0.8f, 0.6f, 0.5f, 0.25f}, 8},
    [ER] = {{470, 1250, 1620, 3200}, {1, 0.7f, 0.55f, 0.1f}, 8},
    [MM] = {{260, 1000, 2200, 3200}, {0.8f, 0.07f, 0.04f, 0.01f}, 4},
    [SH] = {{1900, 2700, 3700, 5200}, {0.3f, 0.7f, 0.4f, 0.25f}, 5},
    [SS] = {{4300, 5600, 7000, 8500}, {0.1f, 0.3f, 0.3f, 0.15f}, 5},
};

// A sawtooth whose corner is rounded over two samples, so that it does not alias.
static float buzz(float *turns, float hz) {
    float step = hz / RATE_HZ;
    *turns += step;
    *turns -= (float)(*turns >= 1);
    float after = *turns / step, before = (1 - *turns) / step, sample = 2 * *turns - 1;
    if (after < 1) sample += (1 - after) * (1 - after);
    if (before < 1) sample -= (1 - before) * (1 - before);
    return sample;
}

static void sing(Clip *clip, const Throat *throat, const Pose *poses, float tune, Track track) {
    BandPass formants[FORMANT_COUNT] = {0};
    float gains[FORMANT_COUNT] = {0}, turns = 0, hz = 100, level = 0, voiced = 0, rasp = 1;
    float vibrato_start_rad = rng_between(&clip->rng, 0, TAU);
    uint32_t salt = rng_next(&clip->rng);
    LowPass soften = low_pass_at(4500);
    for (int i = 0; i < track.count; i++) {
        if (i % RETUNE_FRAMES == 0) {
            float time_s = (float)i / RATE_HZ;
            while (time_s > poses[1].time_s) poses++;
            Pose from = poses[0], to = poses[1];
            float way = smoothstep(from.time_s, to.time_s, time_s);
            level = lerp(from.level, to.level, way);
            voiced = lerp((float)(from.hz > 0), (float)(to.hz > 0), way);
            hz = voiced > 0 ? lerp(from.hz > 0 ? from.hz : to.hz, to.hz > 0 ? to.hz : from.hz, way)
                            : 100;
            // No voice holds a pitch: it drifts, and trembles.
            hz *= tune * (0.985f + 0.03f * noise2((Vec2){11 * time_s, 0}, salt)) *
                  (1 + throat->vibrato * sinf(vibrato_start_rad + TAU * VIBRATO_HZ * time_s));
            rasp = 1 - throat->growl * noise2((Vec2){3 * GROWL_HZ * time_s, 9}, salt) *
                           (1 + sinf(TAU * GROWL_HZ * time_s));
            for (int k = 0; k < FORMANT_COUNT; k++) {
                band_tune(&formants[k],
                          lerp(MOUTHS[from.mouth].hz[k], MOUTHS[to.mouth].hz[k], way) /
                              throat->size,
                          lerp(MOUTHS[from.mouth].q, MOUTHS[to.mouth].q, way) + 2 * (float)k);
                // Neighbours are opposed, or they would cancel between their peaks.
                gains[k] = lerp(MOUTHS[from.mouth].gain[k], MOUTHS[to.mouth].gain[k], way) *
                           (k % 2 ? -1.0f : 1.0f);
            }
        }
        float air = low_pass(&soften, rng_between(&clip->rng, -1, 1));
        float source = voiced * rasp * buzz(&turns, hz) +
                       air * lerp(1.5f, 1.5f * throat->breath * (0.5f + turns), voiced);
        for (int k = 0; k < FORMANT_COUNT; k++)
            track.samples[i] += level * gains[k] * band_pass(&formants[k], source);
    }
}

void add_voice(Clip *clip, const Throat *throat, float at_s, const Pose *poses, size_t count) {
    Track track = track_new(poses[count - 1].time_s);
    Throat own = *throat;
    own.size = clip_vary(clip, own.size);
    float tune = clip_vary(clip, 1), loudest = 0;
    sing(clip, &own, poses, tune, track);
    if (own.doubled) sing(clip, &own, poses, tune * 1.012f, track);
    track_normalise(track);
    for (size_t i = 0; i < count; i++) loudest = max_float(loudest, poses[i].level);
    clip_mix(clip, track, at_s, own.gain * loudest, 0);
}
