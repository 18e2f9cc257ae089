// lamps.h: lighting dead lamps with a beam, and putting them out. A lamp
// is its index in Level.props; Sim.lamp_map lists them all.
#pragma once

#include "sim/context.h"

// Call after beams_trace.
void lamps_step(const Sim *sim);

// Each does nothing to a lamp that is so already. `player` may be NULL.
void lamp_light(const Sim *sim, uint32_t prop, const Player *player);
void lamp_snuff(const Sim *sim, uint32_t prop);
