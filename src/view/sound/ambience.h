// ambience.h: the sound of the place itself: its air, weather and sea, its clocks and fires, and
// the odd creak or drip.
#pragma once

#include "base/timer.h"
#include "view/sound/acoustics.h"
#include "view/sound/stage.h"

enum { MAX_SOUNDING_PROPS = 128 };

typedef struct {
    Vec2 at_m;
    SoundId sound;
    float semitones;
} SoundingProp;

typedef struct {
    uint32_t prop_count;
    SoundingProp props[MAX_SOUNDING_PROPS];
    // The surveys are too slow for every tick, so what is heard glides toward the latest.
    Timer next_survey;
    Surroundings surveyed, heard;
    bool sea_in_reach;
    Vec2 surveyed_sea_m, heard_sea_m;
    Timer next_incident;
} Ambience;

// Both need the stage to be in a tick.
void ambience_start(Ambience *ambience, Stage *stage);
void ambience_tick(Ambience *ambience, Stage *stage);
