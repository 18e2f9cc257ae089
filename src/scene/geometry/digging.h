// digging.h: the shape that holes and their spoil give the sand.
#pragma once

#include "sim/snapshot.h"

#define HOLE_DEPTH_M 0.52f
#define HEAP_HEIGHT_M 0.42f
#define HOLE_REACH_M 2.2f // nothing farther from a hole's middle is changed by it

typedef struct {
    Vec2 hole_m, heap_m;
    float share; // of a full hole
} Digging;

typedef struct {
    float raised_m;
    float dug; // -1 at the bottom of a full hole, and about 1 on top of its heap
} DugSand;

// The strokes that lay a chest bare each take out less.
static inline float hole_share(float strokes) {
    return min_float(strokes, HOLE_FULL_STROKES) / HOLE_FULL_STROKES +
           0.18f * max_float(strokes - HOLE_FULL_STROKES, 0);
}

// Where a hole's spoil is thrown.
Vec2 hole_heap_at(const Hole *hole);

// Overlapping holes merge into the deepest of them, heaps pile up to a limit, and a hole cuts
// through any heap.
DugSand dug_sand_at(Vec2 at_m, const Digging *diggings, uint32_t count);
