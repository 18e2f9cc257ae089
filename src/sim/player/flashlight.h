// flashlight.h: the battery, and the button that focuses the beam.
#pragma once

#include "sim/context.h"

void flashlight_step(const Sim *sim, Player *player);

// For one tick, by something that a full battery lasts this long.
void flashlight_drain(const Sim *sim, Player *player, float battery_s);
