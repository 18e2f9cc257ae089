// footprint.h: the ground that something covers, and how a round body slides past it. One shape
// does for everything: a turned rectangle with a rounded margin. With no margin it is a desk, with
// no depth a fence, and with no size at all a pillar.
#pragma once

#include <stdint.h>

#include "base/box.h"
#include "base/segment.h"

typedef struct {
    Vec2 centre_m;
    Vec2 axis;        // of length 1
    Vec2 half_size_m; // along the axis, then across it
    float margin_m;
} Footprint;

static inline Footprint footprint_round(Vec2 centre_m, float radius_m) {
    return (Footprint){centre_m, {1, 0}, {0, 0}, radius_m};
}
Footprint footprint_along(Segment line_m, float margin_m);

Box2 footprint_box(const Footprint *footprint);

// How far a point is from the edge, negative inside. `*outward`, unless NULL, gets the way out.
float footprint_distance(const Footprint *footprint, Vec2 point_m, Vec2 *outward);

// Does a line pass through it? One that begins or ends deep inside does not count, so that a book
// can be taken from the cabinet it lies in.
bool footprint_cuts(const Footprint *footprint, Segment line_m);

// What a body could run into within an area.
enum { MAX_OBSTACLES = 96 };
typedef struct {
    Box2 area_m;
    uint32_t count;
    Footprint items[MAX_OBSTACLES];
} Obstacles;

// Leaves out a footprint that is clear of the area.
void obstacles_add(Obstacles *obstacles, const Footprint *footprint);

// The distance to the nearest, negative inside one, and FLT_MAX when there is none.
float obstacles_distance(const Obstacles *obstacles, Vec2 point_m, Vec2 *outward);

// Where a circle ends up when it tries to move by `step_m`. It keeps whatever part of the step runs
// along an obstacle, passes through none however long the step, and works free of one it began in.
Vec2 obstacles_slide(const Obstacles *obstacles, Vec2 from_m, Vec2 step_m, float radius_m);
