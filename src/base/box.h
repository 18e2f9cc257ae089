// box.h: axis-aligned bounding boxes, on the map and in space. Edges belong to the box.
#pragma once

#include "base/vec.h"

typedef struct {
    Vec2 min, max;
} Box2;

typedef struct {
    Vec3 min, max;
} Box3;

static inline Box2 box2_around(Vec2 centre, Vec2 half_size) {
    return (Box2){vec2_sub(centre, half_size), vec2_add(centre, half_size)};
}
static inline Box2 box2_with(Box2 box, Vec2 p) {
    return (Box2){{min_float(box.min.x, p.x), min_float(box.min.y, p.y)},
                  {max_float(box.max.x, p.x), max_float(box.max.y, p.y)}};
}
static inline Box2 box2_grown(Box2 box, float by) {
    return (Box2){{box.min.x - by, box.min.y - by}, {box.max.x + by, box.max.y + by}};
}

static inline Vec2 box2_centre(Box2 box) { return vec2_lerp(box.min, box.max, 0.5f); }
static inline bool box2_overlap(Box2 a, Box2 b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
static inline bool box2_contains(Box2 box, Vec2 point) {
    return box2_overlap(box, (Box2){point, point});
}
static inline Vec2 box2_nearest(Box2 box, Vec2 point) {
    return (Vec2){clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y)};
}

// Holds nothing, and becomes the first point that is added.
#define BOX3_EMPTY ((Box3){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}})

static inline Box3 box3_with(Box3 box, Vec3 p) {
    return (Box3){
        {min_float(box.min.x, p.x), min_float(box.min.y, p.y), min_float(box.min.z, p.z)},
        {max_float(box.max.x, p.x), max_float(box.max.y, p.y), max_float(box.max.z, p.z)}};
}
static inline Vec3 box3_centre(Box3 box) { return vec3_lerp(box.min, box.max, 0.5f); }
static inline Vec3 box3_size(Box3 box) { return vec3_sub(box.max, box.min); }
