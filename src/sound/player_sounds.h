// player_sounds.h: what goes on for as long as the player is in some state: the beam's hum, panting
// and a pounding heart.
#pragma once

#include "base/timer.h"
#include "sound/sound_queue.h"

// Zeroed at the start of a run.
typedef struct {
    Timer next_breath, next_heartbeat;
} PlayerSounds;

void player_sounds_tick(PlayerSounds *sounds, SoundQueue *queue);
