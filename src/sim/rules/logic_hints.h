// logic_hints.h: the steps of a level's logic that the cat can lead to. It looks only one signal
// ahead: a step is of use while something still waits for what it would send. Steps are numbered:
// the level's parts, and then its props, for the dead lamps among them.
#pragma once

#include "sim/context.h"

static inline uint32_t logic_step_count(const Level *level) {
    return level->parts.count ? level->parts.count + level->props.count : 0;
}

bool logic_step_is_of_use(const Sim *sim, const Player *player, uint32_t step);
Vec2 logic_step_place(const Sim *sim, uint32_t step);
