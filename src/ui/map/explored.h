// explored.h: the cells that have been in the player's sight. It outlasts a restart, as the
// player's own memory does.
#pragma once

#include "sim/snapshot.h"

typedef struct {
    const Level *level;
    bool *seen;    // a cell each, row by row
    Box2 bounds_m; // round all that has been seen
} Explored;

Explored explored_start(Arena *arena, const Level *level);

// After each tick. It looks all round, as far as walls, shelves and closed doors allow.
void explored_tick(Explored *explored, const Snapshot *now);

bool explored_cell(const Explored *explored, int x, int y);

static inline bool explored_at(const Explored *explored, Vec2 at_m) {
    return explored_cell(explored, floor_to_int(at_m.x), floor_to_int(at_m.y));
}
