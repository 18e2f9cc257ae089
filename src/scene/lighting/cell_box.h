// cell_box.h: a rectangle of a level's cells, and values that are kept row by row for just those.
#pragma once

#include "level/level.h"

// Both ends are included.
typedef struct {
    int min_x, min_y, max_x, max_y;
} CellBox;

static inline CellBox cells_near(const Level *level, Vec3 at_m, float reach_m) {
    return (CellBox){(int)clamp(at_m.x - reach_m, 0, level->width - 1),
                     (int)clamp(at_m.z - reach_m, 0, level->height - 1),
                     (int)clamp(at_m.x + reach_m, 0, level->width - 1),
                     (int)clamp(at_m.z + reach_m, 0, level->height - 1)};
}

static inline int cell_box_count(CellBox box) {
    return max_int(box.max_x - box.min_x + 1, 0) * max_int(box.max_y - box.min_y + 1, 0);
}

// -1 outside it.
static inline int cell_box_index(CellBox box, int x, int y) {
    if (x < box.min_x || y < box.min_y || x > box.max_x || y > box.max_y) return -1;
    return (y - box.min_y) * (box.max_x - box.min_x + 1) + x - box.min_x;
}

static inline CellBox cell_box_overlap(CellBox a, CellBox b) {
    return (CellBox){max_int(a.min_x, b.min_x), max_int(a.min_y, b.min_y),
                     min_int(a.max_x, b.max_x), min_int(a.max_y, b.max_y)};
}

static inline CellBox cell_box_union(CellBox a, CellBox b) {
    return (CellBox){min_int(a.min_x, b.min_x), min_int(a.min_y, b.min_y),
                     max_int(a.max_x, b.max_x), max_int(a.max_y, b.max_y)};
}
