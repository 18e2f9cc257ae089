// rumble.h: what the player's hands feel through a pad.
#pragma once

#include "sim/events.h"
#include "sim/snapshot.h"

typedef struct {
    float heavy, light; // how hard each of the two motors runs, 0 to 1
} Rumble;

// Raises the motors to at least this much.
void rumble_kick(Rumble *rumble, Rumble kick);

// After every tick that is played.
void rumble_tick(Rumble *rumble, const Snapshot *now, const Events *events);

// Every frame: what is not kept up dies away within half a second.
void rumble_fade(Rumble *rumble, float elapsed_s);
