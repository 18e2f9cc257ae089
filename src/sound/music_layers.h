// music_layers.h: how much of each layer of music the moment calls for. Layers come in quickly and
// leave slowly, so the music does not flutter as a ghost comes and goes.
#pragma once

#include "sim/snapshot.h"
#include "sound/sound_scene.h"

// Moves the levels, which begin a run at zero, by one tick.
void music_layers_tick(float layers[MUSIC_LAYER_COUNT], const Level *level,
                       const Snapshot *snapshot,
                       bool warm); // the player is in a room that they have lit
