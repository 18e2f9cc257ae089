#include "sounds/kit/instruments.h"

#include "sounds/kit/filter.h"
#include "sounds/kit/layers.h"

static void pluck(Clip *clip, Note note, const Body *body, float attack_s, float middle_c_decay_s) {
    float decay_s = middle_c_decay_s * powf(262 / note.hz, 0.35f); // low notes ring for longer
    STRIKE(clip, {note.at_s, attack_s, decay_s, note.gain}, note.hz, body, note.pan);
}

// The noise of the finger, pin or stick, without which a note sounds electronic.
static void touch(Clip *clip, Note note, float hz, float decay_s, float share) {
    NOISE(clip, {note.at_s, 0.001f, decay_s, share * note.gain}, hz, .pan = note.pan);
}

void music_box(Clip *clip, Note note) {
    pluck(clip, note, &TINE, 0.001f, 3);
    touch(clip, note, 2500, 0.015f, 0.1f);
}

void marimba(Clip *clip, Note note) {
    pluck(clip, note, &BAR, 0.002f, 0.8f);
    touch(clip, note, 900, 0.02f, 0.2f);
}

void pizzicato(Clip *clip, Note note) {
    pluck(clip, note, &GUT_STRING, 0.004f, 0.55f);
    touch(clip, note, 350, 0.05f, 0.25f);
}

void guitar(Clip *clip, Note note) {
    pluck(clip, note, &GUT_STRING, 0.002f, 2.2f);
    touch(clip, note, 1500, 0.02f, 0.08f);
}

void harpsichord(Clip *clip, Note note) {
    pluck(clip, note, &WIRE_STRING, 0.001f, 0.8f);
    touch(clip, note, 3000, 0.012f, 0.15f);
}

void upright_piano(Clip *clip, Note note) {
    pluck(clip, note, &WIRE_STRING, 0.003f, 3);
    note.hz *= 1.006f; // long untuned
    pluck(clip, note, &GUT_STRING, 0.003f, 3);
    touch(clip, note, 200, 0.06f, 0.5f);
}

void ship_bell(Clip *clip, Note note) {
    pluck(clip, note, &BELL, 0.001f, 3.2f);
    touch(clip, note, 3000, 0.02f, 0.25f);
}

void timpani(Clip *clip, Note note) {
    pluck(clip, note, &DRUM, 0.003f, 0.9f);
    touch(clip, note, 300, 0.09f, 0.6f);
}

// A held note is one cycle of its wave, played round and round by each of a few players.
typedef struct {
    float slope;                    // harmonic n has the strength 1 / n^slope
    float even;                     // scales the even harmonics: a reed in a tube has few
    float formant_hz, formant_gain; // the body's resonance, the same for every note
    float cutoff_hz;                // when loudest; it is duller as it begins and ends
    float attack_s, release_s;
    float vibrato, scoop; // shares of the pitch; it slides up into the note by `scoop`
    int players;
    float detune, breath;
} Timbre;

enum { WAVE_FRAMES = 1024, MAX_HARMONICS = 40, CONTROL_FRAMES = 32 };

static void draw_wave(const Timbre *timbre, float hz, float wave[WAVE_FRAMES + 1]) {
    float sine[WAVE_FRAMES], power = 0;
    for (int i = 0; i < WAVE_FRAMES; i++) sine[i] = sinf(TAU * (float)i / WAVE_FRAMES);
    for (int n = 1; n <= MAX_HARMONICS && (float)n * hz < 11000; n++) {
        float octaves_off = log2f((float)n * hz / timbre->formant_hz),
              high = (float)n * hz / timbre->cutoff_hz;
        float gain = powf((float)n, -timbre->slope) * (n % 2 ? 1 : timbre->even) /
                     (1 + high * high) *
                     (1 + timbre->formant_gain * expf(-3 * octaves_off * octaves_off));
        // Scattered phases keep the peaks low.
        for (int i = 0; i <= WAVE_FRAMES; i++)
            wave[i] += gain * sine[(n * i + 37 * n * n) % WAVE_FRAMES];
        power += gain * gain;
    }
    float scale = 0.6f / sqrtf(power * (float)timbre->players);
    for (int i = 0; i <= WAVE_FRAMES; i++) wave[i] *= scale;
}

static void add_player(Clip *clip, const Timbre *timbre, const float *wave, float hz, Track track) {
    float at = rng_between(&clip->rng, 0, WAVE_FRAMES - 1), step = 0;
    float vibrato_hz = rng_between(&clip->rng, 4.8f, 5.8f);
    for (int i = 0; i < track.count; i++) {
        if (i % CONTROL_FRAMES == 0) {
            float time_s = (float)i / RATE_HZ;
            float vibrato = timbre->vibrato * smoothstep(0.08f, 0.45f, time_s) *
                            sinf(TAU * vibrato_hz * time_s);
            step = hz * (1 + vibrato - timbre->scoop * expf(-2 * time_s / timbre->attack_s)) *
                   WAVE_FRAMES / RATE_HZ;
        }
        int whole = (int)at;
        track.samples[i] += lerp(wave[whole], wave[whole + 1], at - (float)whole);
        at += step;
        if (at >= WAVE_FRAMES) at -= WAVE_FRAMES;
    }
}

static void hold(Clip *clip, Note note, const Timbre *timbre) {
    float attack_s = min_float(timbre->attack_s, 0.7f * note.length_s);
    Envelope envelope = {note.at_s, attack_s, timbre->release_s, note.gain,
                         note.length_s - attack_s};
    Track track = track_new(envelope_length_s(envelope));
    float wave[WAVE_FRAMES + 1] = {0};
    draw_wave(timbre, note.hz, wave);
    for (int i = 0; i < timbre->players; i++)
        add_player(clip, timbre, wave,
                   note.hz * (1 + timbre->detune * ((float)i - (float)(timbre->players - 1) / 2)),
                   track);

    // A long note swells and eases off, and is brighter where it is louder.
    LowPass tone = low_pass_at(timbre->cutoff_hz);
    float open = tone.share;
    for (int i = 0; i < track.count; i++) {
        float time_s = (float)i / RATE_HZ;
        float effort = smoothstep(0, 1.5f * attack_s, time_s) *
                       lerp(1, 0.6f, smoothstep(0.4f, 1.1f, time_s / note.length_s));
        tone.share = open * (0.15f + 0.85f * effort);
        track.samples[i] = (0.5f + 0.5f * effort) * low_pass(&tone, track.samples[i]);
    }
    envelope_shape(envelope, track);
    clip_mix(clip, track, note.at_s, note.gain, note.pan);
    envelope.gain *= timbre->breath;
    if (timbre->breath > 0) NOISE(clip, envelope, 2 * note.hz, .q = 1.5f, .pan = note.pan);
}

void bassoon(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 0.5f,
                   .even = 0.9f,
                   .formant_hz = 480,
                   .formant_gain = 4,
                   .cutoff_hz = 1300,
                   .attack_s = 0.035f,
                   .release_s = 0.14f,
                   .vibrato = 0.004f,
                   .scoop = 0.015f,
                   .players = 1,
                   .breath = 0.02f});
}

// Two reeds to a note, tuned apart so that they beat.
void squeezebox(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 0.75f,
                   .even = 0.6f,
                   .formant_hz = 1300,
                   .formant_gain = 1,
                   .cutoff_hz = 3200,
                   .attack_s = 0.06f,
                   .release_s = 0.16f,
                   .players = 2,
                   .detune = 0.007f,
                   .breath = 0.02f});
}

void tin_whistle(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 2.4f,
                   .even = 0.6f,
                   .formant_hz = 1000,
                   .cutoff_hz = 5000,
                   .attack_s = 0.05f,
                   .release_s = 0.18f,
                   .vibrato = 0.007f,
                   .scoop = 0.025f,
                   .players = 1,
                   .breath = 0.07f});
}

void musical_saw(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 3.2f,
                   .even = 1,
                   .formant_hz = 1000,
                   .cutoff_hz = 4000,
                   .attack_s = 0.14f,
                   .release_s = 0.5f,
                   .vibrato = 0.016f,
                   .scoop = 0.05f,
                   .players = 1});
}

void strings(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 1,
                   .even = 1,
                   .formant_hz = 450,
                   .formant_gain = 0.8f,
                   .cutoff_hz = 2400,
                   .attack_s = 0.4f,
                   .release_s = 0.9f,
                   .vibrato = 0.005f,
                   .players = 3,
                   .detune = 0.004f});
}

void fiddle(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 0.95f,
                   .even = 1,
                   .formant_hz = 2200,
                   .formant_gain = 1.2f,
                   .cutoff_hz = 3200,
                   .attack_s = 0.02f,
                   .release_s = 0.16f,
                   .vibrato = 0.007f,
                   .scoop = 0.01f,
                   .players = 2,
                   .detune = 0.003f,
                   .breath = 0.05f});
}

void brass(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 0.55f,
                   .even = 1,
                   .formant_hz = 900,
                   .formant_gain = 1.2f,
                   .cutoff_hz = 2000,
                   .attack_s = 0.05f,
                   .release_s = 0.3f,
                   .vibrato = 0.003f,
                   .scoop = 0.03f,
                   .players = 3,
                   .detune = 0.002f});
}

void organ(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 1,
                   .even = 1.7f,
                   .formant_hz = 1800,
                   .formant_gain = 0.6f,
                   .cutoff_hz = 3000,
                   .attack_s = 0.04f,
                   .release_s = 0.3f,
                   .players = 2,
                   .detune = 0.002f});
}

void choir(Clip *clip, Note note) {
    hold(clip, note,
         &(Timbre){.slope = 1.4f,
                   .even = 1,
                   .formant_hz = 620,
                   .formant_gain = 5,
                   .cutoff_hz = 1100,
                   .attack_s = 0.35f,
                   .release_s = 0.9f,
                   .vibrato = 0.009f,
                   .scoop = 0.01f,
                   .players = 4,
                   .detune = 0.004f,
                   .breath = 0.04f});
}

void frame_drum(Clip *clip, Note note) {
    TONE(clip, {note.at_s, 0.002f, 0.4f, note.gain}, 1.6f * note.hz, note.hz, 0.04f,
         .pan = note.pan);
    STRIKE(clip, {note.at_s, 0.001f, 0.2f, 0.5f * note.gain}, 2.1f * note.hz, &DRUM, note.pan);
    touch(clip, note, 1100, 0.05f, 0.3f);
}

void woodblock(Clip *clip, Note note) {
    STRIKE(clip, {note.at_s, 0.0005f, 0.07f, note.gain}, note.hz, &CHEST, note.pan);
}

void brush(Clip *clip, Note note) {
    NOISE(clip, {note.at_s, 0.004f, 0.16f, note.gain}, 3200, .grit_hz = 2500, .pan = note.pan);
    touch(clip, note, 240, 0.07f, 0.8f);
}

void tambourine(Clip *clip, Note note) {
    GRAINS(clip, {note.at_s, 0.002f, 0.06f, note.gain}, 9, 4200, 6500, 0.1f, .body = &COIN);
    touch(clip, note, 6500, 0.1f, 0.35f);
}

void cymbal_swell(Clip *clip, Note note) {
    for (int side = -1; side <= 1; side += 2)
        NOISE(clip, {note.at_s, note.length_s, 1.6f, note.gain}, 3500, 7000,
              .pan = 0.6f * (float)side);
}
