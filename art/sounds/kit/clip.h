// clip.h: the recording that a sound's layers are added to, and how it becomes a file. A baker is
// a list of recipes; each is a function that adds layers (layers.h, voice.h, score.h) to a clip.
#pragma once

#include "base/arena.h"
#include "base/rng.h"
#include "base/vec.h"
#include "sounds/kit/sample_rate.h"

typedef struct {
    Arena arena;
    const char *name;
    int take; // from 0
    int channels;
    float *samples[2];
    int frame_count; // of a loop, or the most that any other clip may grow to
    int used_frames;
    bool loops; // whatever runs off the end comes in at the start, so there is no seam
    Rng rng;
    float variety;
} Clip;

typedef struct {
    const char *name;
    void (*make)(Clip *clip);
    int takes;
    float variety; // every layer strays from what is written by up to this share, anew each take
    float loop_s;  // 0 for a sound that plays once
    bool stereo;   // a sound that has a place in the level must be mono
} Recipe;

// Writes NAME_1.ogg and so on, all equally loud, and gives main's exit status.
int bake(const Recipe *recipes, size_t count);

// Ends the baker with a message that names the clip.
PRINTF_LIKE(2) _Noreturn void clip_fail(const Clip *clip, const char *format, ...);

static inline int frames_in(float seconds) { return (int)lround((double)seconds * RATE_HZ); }

// Mono samples to build one layer in.
typedef struct {
    float *samples;
    int count;
} Track;

Track track_new(float length_s);

// Adds the track to the clip, and frees it. `pan` runs from -1 on the left to 1.
void clip_mix(Clip *clip, Track track, float at_s, float gain, float pan);

// The value, strayed by the clip's variety.
float clip_vary(Clip *clip, float value);

// Puts all that has been added so far in a room. At `wet` 1 the echo is about as loud as the sound.
void clip_reverb(Clip *clip, float decay_s, float wet);
