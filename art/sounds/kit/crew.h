// crew.h: what the sounds of all ghosts have in common.
#pragma once

#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"
#include "sounds/kit/voice.h"

// The echo that a ghost carries about with it. Call it last.
void haunt(Clip *clip);

// A cork, a puff, and a soul going up.
void pop(Clip *clip, float at_s, float hz);

// The chime that ends a burst, which is the same reward whatever the kind. Call it last.
void burst_chime(Clip *clip);

typedef struct {
    float at_s, beat_s;
    int count;
    Mouth mouth;
    float hz, to_hz; // of the first beat and the last
    float level;
} Laugh;

void add_laugh(Clip *clip, const Throat *throat, Laugh laugh);
#define LAUGH(clip, throat, ...) add_laugh(clip, throat, (Laugh){__VA_ARGS__})
