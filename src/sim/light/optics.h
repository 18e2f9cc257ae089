// optics.h: the parts that have to do with beams: fixed beams, mirrors, sensors and ghost ink.
#pragma once

#include "sim/context.h"

// Switches the fixed beams, swings the mirrors, traces every beam, and lets each part answer.
void optics_step(const Sim *sim);

// One with a single step is fixed.
static inline bool mirror_turns(const Part *part) {
    return part->kind == PART_MIRROR && part->count > 1;
}

// By one step, clockwise. It swings there, and its beam sweeps the room meanwhile.
void mirror_turn(const Sim *sim, const Player *player, uint32_t part);
