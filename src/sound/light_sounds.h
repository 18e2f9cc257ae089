// light_sounds.h: lamps, mirrors, sensors, ink and spectral things.
#pragma once

#include "sim/events.h"
#include "sound/sound_queue.h"

typedef struct {
    float
        shown[LEVEL_MAX_PARTS]; // how far each part showed, was charged or had run out, a tick ago
    uint32_t room;              // that the player is in
    bool warm;                  // it has dead lamps, and all of them are lit
} LightSounds;

// Both need the queue to be in a tick. The second picks its own out of the events.
void light_sounds_start(LightSounds *sounds, const SoundQueue *queue);
void light_sounds_tick(LightSounds *sounds, SoundQueue *queue, const Events *events);
