// props.h: what has become of each piece of scenery, as PROP_ flags.
#pragma once

#include "sim/context.h"

void props_start(const Sim *sim);

static inline bool prop_has(const Sim *sim, uint32_t index, unsigned flags) {
    return sim->world->props[index] & flags;
}

// Not to be called with PROP_GONE while the grid is being searched.
void prop_set(const Sim *sim, uint32_t index, unsigned flags, bool set);
