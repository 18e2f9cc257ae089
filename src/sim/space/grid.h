// grid.h: a 2D occupancy grid, which answers "what is near here?" without looking at everything.
// Each object has a bounding box and is listed in every one-metre cell that the box touches, so a
// search reads only the cells that it touches itself. The grid knows objects by number alone, and
// holds no pointers: the lists are linked by index. Each is in falling order of id, so what a
// search gives depends on where the objects are, and not on how they came there.
#pragma once

#include <stdint.h>

#include "base/box.h"

enum { GRID_MAX_SIDE = 256, GRID_MAX_OBJECTS = 1 << 14, GRID_MAX_ENTRIES = 1 << 17 };

// The cells that a box touches, ends included. What lies beyond the grid counts as its edge.
typedef struct {
    uint8_t left, top, right, bottom;
} GridSpan;

typedef struct {
    Box2 box_m;
    GridSpan span;
    bool placed;
    bool spilled; // there were too few entries left for its cells, so every search looks at it
} GridObject;

typedef struct {
    uint32_t next; // entry 0 is never used, and ends a list
    uint16_t id;   // GRID_MAX_OBJECTS while the entry is free
    uint8_t x, y;  // of that cell
} GridEntry;

typedef struct {
    int32_t width, height;
    uint32_t entries_made, entries_in_use;
    uint32_t first_free, first_spilled;
    bool full; // all that is placed from now on is spilled
    uint32_t first[GRID_MAX_SIDE * GRID_MAX_SIDE];
    GridObject objects[GRID_MAX_OBJECTS];
    GridEntry entries[GRID_MAX_ENTRIES];
} Grid;

void grid_clear(Grid *grid, int width, int height);

// Settles now whether all later objects get cells or are all spilled, given the most entries that
// they could take. Otherwise that might depend on the order in which they came and went.
void grid_reserve(Grid *grid, uint32_t entries);

// Adds an object or moves it. A move within the same cells costs almost nothing.
void grid_place(Grid *grid, uint32_t id, Box2 box_m);
void grid_remove(Grid *grid, uint32_t id);

// Gives, once each, the objects whose boxes overlap a box. The grid must not change meanwhile.
//     GridSearch search = grid_search(grid, box_m);
//     for (uint32_t id; grid_next(&search, &id);) ...
typedef struct {
    const Grid *grid;
    Box2 box_m;
    GridSpan span;
    int x, y;
    uint32_t entry;
} GridSearch;

GridSearch grid_search(const Grid *grid, Box2 box_m);
bool grid_next(GridSearch *search, uint32_t *id);

typedef struct {
    uint32_t low, high;
} GridPair;

// Counts the pairs of objects whose boxes overlap, and stores as many as there is room for.
uint32_t grid_pairs(const Grid *grid, GridPair *pairs, uint32_t capacity);
