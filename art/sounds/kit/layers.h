// layers.h: what sounds are made of. A convincing one has a transient (a short NOISE), a body (a
// STRIKE, TONE or CREAK) and a tail (GRAINS, or a clip_reverb). Each macro takes the clip, an
// envelope and then named fields, where zero means the usual:
//
//     STRIKE(clip, {0.1f, 0.001f, 0.3f, 0.8f}, .hz = 140, .body = &PLANK);
//
// is a plank hit 0.1 s in, rising in 1 ms, dying in 0.3 s, at gain 0.8. Layers of equal gain are
// roughly equally loud at their peak.
#pragma once

#include "sounds/kit/clip.h"

typedef struct {
    float at_s, attack_s, decay_s; // the decay is to silence, so half of it is hardly heard
    float gain;
    float hold_s; // at full strength, between attack and decay
} Envelope;

// For NOISE and TONE in a loop: all the way round, without a seam.
#define STEADY(level)                                                                              \
    { .gain = (level) }

// A band of noise: air, breath, scrapes, surf.
typedef struct {
    Envelope envelope;
    float hz, to_hz; // sweeps, if both are given
    float q;         // 0.7 usually; 10 whistles
    float grit_hz;   // breaks it into about so many crumbs a second
    float gust_hz;   // swells and sinks at random about this often
    float pan;
} Noise;

// A pitch that can bend: thumps, hums, beeps, whistles.
typedef struct {
    Envelope envelope;
    float hz, to_hz;
    float glide_s; // to get most of the way to `to_hz`; usually the whole length
    float buzz;    // 0 a sine, 1 as bright as a sawtooth
    float vibrato_hz, vibrato;
    float pan;
} Tone;

enum { MAX_MODES = 10 };

// The ways in which something can ring.
typedef struct {
    struct {
        float ratio, gain; // of its frequency to the first's; the list ends at gain 0
    } modes[MAX_MODES];
    float damping; // how much sooner high modes die: 0 no sooner, 1 in proportion
} Body;

extern const Body PLANK, CHEST, STEEL, COIN, BELL, TINE, BAR, DRUM, GUT_STRING, WIRE_STRING;

// Something hit or plucked.
typedef struct {
    Envelope envelope;
    float hz;
    const Body *body;
    float pan;
} Strike;

// A shower of tiny events, as dense as the envelope is high: sand, rain, sparks, bubbles.
typedef struct {
    Envelope envelope;
    int count;
    float low_hz, high_hz;
    float ring_s;     // of each; 2.5 ms usually
    float rise;       // how far each one's pitch climbs, as a share: bubbles have about 1
    const Body *body; // makes each a STRIKE, as for coins and chains
} Grains;

// Wood or iron that sticks and slips.
typedef struct {
    Envelope envelope;
    float hz;                    // the lowest resonance
    float slips_hz, to_slips_hz; // 20 is a groan of separate ticks, 400 a squeal
} Creak;

void add_noise(Clip *clip, Noise noise);
void add_tone(Clip *clip, Tone tone);
void add_strike(Clip *clip, Strike strike);
void add_grains(Clip *clip, Grains grains);
void add_creak(Clip *clip, Creak creak);

#define NOISE(clip, ...) add_noise(clip, (Noise){__VA_ARGS__})
#define TONE(clip, ...) add_tone(clip, (Tone){__VA_ARGS__})
#define STRIKE(clip, ...) add_strike(clip, (Strike){__VA_ARGS__})
#define GRAINS(clip, ...) add_grains(clip, (Grains){__VA_ARGS__})
#define CREAK(clip, ...) add_creak(clip, (Creak){__VA_ARGS__})

// For the kit's other sources of sound.
float envelope_length_s(Envelope envelope);
void envelope_shape(Envelope envelope, Track track);
void track_normalise(Track track); // so that its loudest moment is as loud as other layers
