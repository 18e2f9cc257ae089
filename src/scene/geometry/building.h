// building.h: turns cells into architecture. architecture.c lays floors, walls and ceilings;
// trim.c adds what makes them a room: mouldings, pilasters, beams, and the casings of arches.
#pragma once

#include "scene/geometry/moulding.h"

#define WAINSCOT_HEIGHT_M 1.1f
enum { SLICES_PER_CURVED_CELL = 4 };

// One of a cell's four edges, as seen from inside the cell.
typedef struct {
    int x, y;   // the cell
    int dx, dy; // toward its neighbour
    Vec2 left_m, right_m, inward;
    const Cell *cell, *beyond;
    const Room *room;
} Edge;

// Sides 0 to 3 are north, east, south and west.
Edge cell_edge(const Level *level, int x, int y, int side);

static inline const Roof *roof_over(const Builder *builder, int x, int y) {
    return &builder->roofs[y * builder->level->width + x];
}

// Masonry has stone trim; all else has oak.
static inline int trim_finish(const Room *room) {
    return room->walls == SURFACE_ASHLAR ? SURFACE_ASHLAR : FINISH_TRIM;
}

// Where the cuts fall across a cell under a curved roof, 0 to 1. They crowd toward the ends of the
// span, where the curve is steep.
float slice_at(const Roof *roof, int cell_start, int slice);

// The cell may lie outside the map, and then nothing is built.
void build_cell(Builder *builder, int x, int y);
void build_trim(Builder *builder, int x, int y);

// The panel that closes an arch above a door.
void build_over_door(Builder *builder, Placement door, float width_m);
