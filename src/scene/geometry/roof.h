// roof.h: the shape of the ceiling over each cell. A level gives only a height; here a vaulted room
// becomes a barrel, and every narrow gap in a wall is found and becomes an arch.
#pragma once

#include "level/level.h"

// Half an ellipse in section, or flat when it does not rise.
typedef struct {
    float spring_m, rise_m; // the height at which the curve starts, and how much higher it goes
    bool spans_x;           // the curve goes across x, and the ridge runs along y
    float centre_m, half_span_m;
    bool doorway;
} Roof;

// One for each cell, row by row.
const Roof *roofs_create(Arena *arena, const Level *level);

float roof_height_m(const Roof *roof, Vec2 at_m);

// At right angles to the roof at one of its points, away from the room.
Vec3 roof_outward(const Roof *roof, Vec3 at_m);

// Whether a wall cell's top can be seen, as there is no ceiling over it or beside it.
bool wall_meets_sky(const Level *level, int x, int y);

// How high such a wall stands: well above the ground beside it, and above any ceiling that it
// holds.
float wall_top_m(const Level *level, int x, int y);

static inline bool is_on_map(const Level *level, int x, int y) {
    return x >= 0 && y >= 0 && x < level->width && y < level->height;
}

// Cells that have a floor, walls and a ceiling built for them.
static inline bool cell_is_built(const Cell *cell) {
    return cell->kind == CELL_FLOOR || cell->kind == CELL_SHELF || cell->kind == CELL_DECK;
}

static inline bool cell_is_roofed(const Cell *cell) { return cell->ceiling_m < LEVEL_SKY_M / 2; }
