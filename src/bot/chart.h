// chart.h: the ground as a bot knows it. It starts as solid rock, and the senses copy the true
// ground into it a cell at a time, so a route or a dodge can use only what has been seen.
#pragma once

#include "sim/walk_map.h"

enum {
    CELL_CHARTED = 1 << 0, // its shape is known: it was looked at, or lies beside one that was
    CELL_LOOKED = 1 << 1,  // it has been in view, so a find there would have shown
};

typedef struct {
    int32_t width, height; // in cells
    uint8_t *cells;        // CELL_CHARTED and CELL_LOOKED
    Space space;
    WalkMap map;   // SPOT_REACHED is kept up to date, so that no route is sought in vain
    unsigned keys; // as for spot_is_open
    int32_t *stack;
    bool *trodden; // for each spot
    int32_t last_trodden;
} Chart;

// The true ground, which only the senses hold.
typedef struct {
    Space space;
    WalkMap map;
} Ground;

void chart_start(Chart *chart, Arena *arena, const Ground *ground, bool whole);

// Marks a cell as looked at, and charts it and the eight around it.
void chart_look_at(Chart *chart, const Ground *ground, int x, int y);

// So that it goes over the known ground again.
void chart_forget_looks(Chart *chart);

// Notes where the body is.
void chart_tread(Chart *chart, Vec2 at_m);

// Opens every spot that has been trodden. A dodge can squeeze through a gap too tight for the walk
// map, and then this is the way back.
void chart_trust_footsteps(Chart *chart);

// Works out afresh what can be walked to.
void chart_survey(Chart *chart, Vec2 from_m, unsigned keys);

// Outside the map there is nothing to learn.
static inline uint8_t chart_cell(const Chart *chart, int x, int y) {
    if (x < 0 || y < 0 || x >= chart->width || y >= chart->height)
        return CELL_CHARTED | CELL_LOOKED;
    return chart->cells[y * chart->width + x];
}

// Is it charted and open to the eye, but not yet looked at?
static inline bool chart_beckons(const Chart *chart, int x, int y) {
    return chart_cell(chart, x, y) == CELL_CHARTED &&
           !(chart->space.cells[y * chart->width + x].blocks & BLOCKS_SIGHT);
}
