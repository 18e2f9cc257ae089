// known_map.h: the ground as a bot knows it. It starts as solid rock, and the senses copy the true
// ground into it a cell at a time, so a route or a dodge can use only what has been seen.
#pragma once

#include "sim/space/walk_map.h"

enum {
    CELL_KNOWN = 1 << 0,  // its shape is known: it was looked at, or lies beside one that was
    CELL_LOOKED = 1 << 1, // it has been in view, so a find there would have shown
};

typedef struct {
    int32_t width, height; // in cells
    uint8_t *cells;        // CELL_KNOWN and CELL_LOOKED
    Space space;
    WalkMap map;   // SPOT_REACHED is kept up to date, so that no route is sought in vain
    unsigned keys; // as for spot_is_open
    int32_t *stack;
    bool *visited; // for each spot
    int32_t last_visited;
    bool barriers_changed; // since the spots were last barred
} KnownMap;

// The true ground, which only the senses hold.
typedef struct {
    Space space;
    WalkMap map;
} TrueMap;

void known_map_start(KnownMap *layout, Arena *arena, const TrueMap *ground, bool whole);

// Marks a cell as looked at, and learns it and the eight around it.
void known_map_look_at(KnownMap *layout, const TrueMap *ground, int x, int y);

// So that it goes over the known ground again.
void known_map_forget_looks(KnownMap *layout);

// Notes where the body is.
void known_map_visit(KnownMap *layout, Vec2 at_m);

// Opens every spot that has been visited. A dodge can squeeze through a gap too tight for the walk
// map, and then this is the way back.
void known_map_open_visited(KnownMap *layout);

// Works out afresh what can be walked to.
void known_map_reflood(KnownMap *layout, Vec2 from_m, unsigned keys);

// Does a wall that it knows of stand between two places? Unseen ground is taken to be open.
bool known_map_hides(const KnownMap *layout, Vec2 from_m, Vec2 to_m);

// Outside the map there is nothing to learn.
static inline uint8_t known_map_cell(const KnownMap *layout, int x, int y) {
    if (x < 0 || y < 0 || x >= layout->width || y >= layout->height)
        return CELL_KNOWN | CELL_LOOKED;
    return layout->cells[y * layout->width + x];
}

// Is it known and open to the eye, but not yet looked at?
static inline bool known_map_is_frontier(const KnownMap *layout, int x, int y) {
    return known_map_cell(layout, x, y) == CELL_KNOWN &&
           !(layout->space.cells[y * layout->width + x].blocks & BLOCKS_SIGHT);
}
