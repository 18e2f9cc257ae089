// flashlight.h: the battery, and what the focused beam falls on.
#pragma once

#include "sim/context.h"

void flashlight_step(const Sim *sim, Player *player);

// For one tick, by something that a full battery lasts this long.
void flashlight_drain(const Sim *sim, Player *player, float battery_s);

bool flashlight_lights(const Sim *sim, const Player *player, const Ghost *ghost);
