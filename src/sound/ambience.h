// ambience.h: the sound of the place itself: its air, weather and sea, its clocks and fires, and
// the odd creak or drip.
#pragma once

#include "base/timer.h"
#include "sound/acoustics.h"
#include "sound/sound_queue.h"

enum { MAX_SOUNDING_PROPS = 128 };

typedef struct {
    Vec2 at_m;
    SoundId sound;
    float semitones;
    uint32_t index; // in Level.props
} SoundingProp;

typedef struct {
    uint32_t prop_count;
    SoundingProp props[MAX_SOUNDING_PROPS];
    // The probes are too slow for every tick, so what is heard glides toward the latest.
    Timer next_probe;
    Surroundings probed, heard;
    bool sea_in_reach;
    Vec2 probed_sea_m, heard_sea_m;
    Timer next_incident;
} Ambience;

// Both need the queue to be in a tick.
void ambience_start(Ambience *ambience, SoundQueue *queue);
void ambience_tick(Ambience *ambience, SoundQueue *queue);
