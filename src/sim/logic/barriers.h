// barriers.h: what opens, slides or sinks underfoot. None ever closes on a player or pushes one:
// it waits. Ghosts seep through barriers and movers as they do through doors.
#pragma once

#include "sim/context.h"

// Puts a barrier or a mover where the signals would have it, at once.
void obstacle_start(const Sim *sim, uint32_t index);

void barrier_step(const Sim *sim, uint32_t index);
void mover_step(const Sim *sim, uint32_t index);
void plate_step(const Sim *sim, uint32_t index);
