// barred.h: keeps SPOT_BARRED true to a level's barriers and movers. None of these changes what has
// been reached.
#pragma once

#include "sim/space/walk_map.h"

bool level_has_obstacles(const Level *level);

// Bars afresh the ground of each that blocks in the Space, and no other.
void walk_map_bar_parts(WalkMap *map, const Space *space, const Level *level);

// The same, but only round one part that has changed.
void walk_map_bar_part(WalkMap *map, const Space *space, const Level *level, uint32_t part);

// Bars all the ground that any could ever cover, except for the parts that are `spared`, which may
// be NULL.
void walk_map_bar_sweeps(WalkMap *map, const Level *level, const bool *spared);
