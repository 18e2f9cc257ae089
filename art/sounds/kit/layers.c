#include "sounds/kit/layers.h"

#include "base/noise.h"
#include "sounds/kit/filter.h"

#define DECAY_NEPERS 5.5f // 48 dB; the rest of the way to silence is a straight line
#define STEADY_OVERLAP_S 0.25f
#define NOISE_RMS 0.5f
#define HIGHEST_HZ 14000.0f
enum { RETUNE_FRAMES = 16, BUZZ_HARMONICS = 24 };

float envelope_length_s(Envelope envelope) {
    return envelope.attack_s + envelope.hold_s + envelope.decay_s;
}

static void fade_in(Track track, float attack_s) {
    int attack = min_int(frames_in(attack_s), track.count);
    for (int i = 0; i < attack; i++) track.samples[i] *= smoothstep(0, (float)attack, (float)i);
}

void envelope_shape(Envelope envelope, Track track) {
    fade_in(track, envelope.attack_s);
    int start = frames_in(envelope.attack_s + envelope.hold_s),
        decay = max_int(track.count - start, 1);
    float level = 1, fall = expf(-DECAY_NEPERS / (float)decay), last = expf(-DECAY_NEPERS);
    for (int i = start; i < track.count; i++) {
        track.samples[i] *= level - last * (float)(i - start) / (float)decay;
        level *= fall;
    }
}

void track_normalise(Track track) {
    LowPass power = low_pass_at(6);
    float most = 1e-12f;
    for (int i = 0; i < track.count; i++)
        most = max_float(most, low_pass(&power, track.samples[i] * track.samples[i]));
    for (int i = 0; i < track.count; i++) track.samples[i] *= NOISE_RMS / sqrtf(most);
}

static Envelope varied(Clip *clip, Envelope envelope) {
    // Only a little in time, or layers that belong together would come apart.
    envelope.at_s += (clip_vary(clip, 1) - 1) * min_float(envelope.at_s, 0.1f);
    envelope.decay_s = clip_vary(clip, envelope.decay_s);
    envelope.gain = clip_vary(clip, envelope.gain);
    return envelope;
}

static float loop_length_s(const Clip *clip) { return (float)clip->frame_count / RATE_HZ; }

// The two ends lie over each other in the loop, and unrelated noises add by their squares.
static void overlap_ends(Track track) {
    int overlap = frames_in(STEADY_OVERLAP_S);
    for (int i = 0; i < overlap; i++) {
        float gain = sinf(PI / 2 * (float)i / (float)overlap);
        track.samples[i] *= gain;
        track.samples[track.count - 1 - i] *= gain;
    }
}

void add_noise(Clip *clip, Noise noise) {
    Envelope envelope = varied(clip, noise.envelope);
    bool steady = envelope_length_s(envelope) == 0;
    Track track =
        track_new(steady ? loop_length_s(clip) + STEADY_OVERLAP_S : envelope_length_s(envelope));
    float from_hz = clip_vary(clip, noise.hz), q = noise.q > 0 ? noise.q : 0.7f;
    float sweep = noise.to_hz > 0 ? noise.to_hz / noise.hz : 1;
    uint32_t salt = rng_next(&clip->rng);
    BandPass first = {0}, second = {0};
    float gain = 0, crumb = 1;
    for (int i = 0; i < track.count; i++) {
        if (i % RETUNE_FRAMES == 0) {
            float gust = noise.gust_hz > 0
                             ? noise2((Vec2){noise.gust_hz * (float)i / RATE_HZ, 0}, salt)
                             : 0.5f;
            float hz = from_hz * powf(sweep, (float)i / (float)track.count) * (0.75f + gust / 2);
            band_tune(&first, hz, q);
            band_tune(&second, hz, q);
            // Makes up for what the band leaves out, so that its width does not set its loudness.
            float kept = min_float(PI / 4 * hz / q / (RATE_HZ / 2.0f), 0.5f);
            gain = NOISE_RMS * sqrtf(3 / kept) * (0.45f + 2.2f * gust * gust);
        }
        if (noise.grit_hz > 0 && rng_unit(&clip->rng) < noise.grit_hz / RATE_HZ)
            crumb = 0.15f + 2.6f * powf(rng_unit(&clip->rng), 4);
        float white = gain * crumb * rng_between(&clip->rng, -1, 1);
        track.samples[i] = band_pass(&second, band_pass(&first, white));
    }
    if (steady)
        overlap_ends(track);
    else
        envelope_shape(envelope, track);
    clip_mix(clip, track, envelope.at_s, envelope.gain, noise.pan);
}

static float buzzing_sine(float angle_rad, float buzz, int harmonics) {
    float previous = 0, current = sinf(angle_rad), sum = current, weight = 1;
    float twice_cosine = harmonics > 1 ? 2 * cosf(angle_rad) : 0;
    for (int n = 2; n <= harmonics; n++) {
        float next = twice_cosine * current - previous; // sin(n x) from the two before it
        previous = current;
        current = next;
        weight *= buzz;
        sum += weight * current / (float)n;
    }
    return sum;
}

void add_tone(Clip *clip, Tone tone) {
    Envelope envelope = varied(clip, tone.envelope);
    bool steady = envelope_length_s(envelope) == 0;
    float length_s = steady ? loop_length_s(clip) : envelope_length_s(envelope);
    float from_hz = clip_vary(clip, tone.hz), sweep = tone.to_hz > 0 ? tone.to_hz / tone.hz : 1;
    if (steady) { // whole numbers of cycles meet themselves
        from_hz = roundf(from_hz * length_s) / length_s;
        tone.vibrato_hz = roundf(tone.vibrato_hz * length_s) / length_s;
    }
    int harmonics =
        tone.buzz > 0 ? min_int(BUZZ_HARMONICS, (int)(HIGHEST_HZ / (from_hz * max_float(sweep, 1))))
                      : 1;
    Track track = track_new(length_s);
    double turns = 0;
    for (int i = 0; i < track.count; i++) {
        float time_s = (float)i / RATE_HZ;
        float way = tone.glide_s > 0 ? 1 - expf(-2 * time_s / tone.glide_s) : time_s / length_s;
        float hz =
            from_hz * powf(sweep, way) * (1 + tone.vibrato * sinf(TAU * tone.vibrato_hz * time_s));
        track.samples[i] = buzzing_sine(TAU * (float)turns, tone.buzz, harmonics);
        turns += (double)hz / RATE_HZ;
        turns -= turns >= 1;
    }
    if (!steady) envelope_shape(envelope, track);
    clip_mix(clip, track, envelope.at_s, envelope.gain, tone.pan);
}

// A dying sine, by a recurrence that costs two multiplications a sample.
static void ring(Track track, float hz, float gain, float decay_s) {
    double angle_rad = TAU * hz / RATE_HZ, fall = exp(-DECAY_NEPERS / ((double)decay_s * RATE_HZ));
    double twice_cosine = 2 * fall * cos(angle_rad), previous = 0, current = gain * sin(angle_rad);
    int count = min_int(track.count, frames_in(1.6f * decay_s));
    for (int i = 0; i < count; i++) {
        track.samples[i] += (float)previous;
        double next = twice_cosine * current - fall * fall * previous;
        previous = current;
        current = next;
    }
}

void add_strike(Clip *clip, Strike strike) {
    Envelope envelope = varied(clip, strike.envelope);
    Track track = track_new(1.2f * envelope.decay_s);
    float base_hz = clip_vary(clip, strike.hz);
    for (int i = 0; i < MAX_MODES && strike.body->modes[i].gain > 0; i++) {
        float ratio = strike.body->modes[i].ratio;
        // No two blows land on the same spot, and the spot decides which modes ring.
        float gain = clip_vary(clip, clip_vary(clip, strike.body->modes[i].gain));
        if (base_hz * ratio < HIGHEST_HZ)
            ring(track, base_hz * ratio, i % 2 ? -gain : gain,
                 envelope.decay_s / powf(ratio, strike.body->damping));
    }
    fade_in(track, envelope.attack_s);
    for (int i = 0, fade = track.count / 6; i < fade; i++)
        track.samples[track.count - 1 - i] *= (float)i / (float)fade;
    clip_mix(clip, track, envelope.at_s, envelope.gain, strike.pan);
}

// A moment of the envelope, more likely where it is high.
static float draw_moment_s(Clip *clip, Envelope envelope, float *level) {
    float length_s = envelope_length_s(envelope);
    *level = 1;
    if (length_s == 0) return rng_between(&clip->rng, 0, loop_length_s(clip));
    for (;;) {
        float time_s = rng_between(&clip->rng, 0, length_s);
        float decayed =
            max_float(time_s - envelope.attack_s - envelope.hold_s, 0) / envelope.decay_s;
        *level =
            time_s < envelope.attack_s ? time_s / envelope.attack_s : (1 - decayed) * (1 - decayed);
        if (rng_unit(&clip->rng) < *level) return envelope.at_s + time_s;
    }
}

void add_grains(Clip *clip, Grains grains) {
    float ring_s = grains.ring_s > 0 ? grains.ring_s : 0.0025f;
    for (int i = 0; i < grains.count; i++) {
        float level, at_s = draw_moment_s(clip, grains.envelope, &level);
        float hz = grains.low_hz * powf(grains.high_hz / grains.low_hz, rng_unit(&clip->rng));
        float size = rng_unit(&clip->rng), pan = rng_between(&clip->rng, -0.9f, 0.9f);
        // Many small and few large, as in nature.
        float gain = grains.envelope.gain * sqrtf(level) * (0.15f + 0.85f * size * size * size);
        Envelope envelope = {at_s, min_float(0.5f / hz, 0.002f), ring_s * (0.6f + 0.8f * size),
                             gain};
        if (grains.body)
            STRIKE(clip, envelope, hz, grains.body, pan);
        else
            TONE(clip, envelope, hz, hz * (1 + grains.rise), .pan = pan);
    }
}

void add_creak(Clip *clip, Creak creak) {
    static const float RESONANCES[] = {1, 1.83f, 2.9f, 4.4f, 6.7f};
    Envelope envelope = varied(clip, creak.envelope);
    Track track = track_new(envelope_length_s(envelope));
    BandPass wood[COUNT_OF(RESONANCES)] = {0};
    for (size_t i = 0; i < COUNT_OF(wood); i++)
        band_tune(&wood[i], clip_vary(clip, creak.hz * RESONANCES[i]), 14);
    uint32_t salt = rng_next(&clip->rng);
    for (float at = 0; at < (float)(track.count - 2);) {
        // Shared between two samples, or a fast creak would be out of tune.
        float strength = rng_between(&clip->rng, 0.6f, 1), late = at - floorf(at);
        track.samples[(int)at] += strength * (1 - late);
        track.samples[(int)at + 1] += strength * late;
        float wander = 0.65f + 0.7f * noise2((Vec2){7 * at / RATE_HZ, 0}, salt);
        at += RATE_HZ / (wander * lerp(creak.slips_hz, creak.to_slips_hz, at / (float)track.count));
    }
    for (int i = 0; i < track.count; i++) {
        float slip = track.samples[i], sum = 0;
        for (size_t k = 0; k < COUNT_OF(wood); k++)
            sum += band_pass(&wood[k], slip + 1e-18f) / RESONANCES[k];
        track.samples[i] = sum;
    }
    track_normalise(track);
    envelope_shape(envelope, track);
    clip_mix(clip, track, envelope.at_s, envelope.gain, 0);
}
