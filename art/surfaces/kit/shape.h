// shape.h: flat shapes as distances, negative inside, in whatever unit the caller draws in.
// min_float joins two shapes, and max_float(a, -b) cuts b out of a.
#pragma once

#include "base/vec.h"

// How much of a pixel a shape covers, where its edge fades over `blur` to either side.
static inline float inside(float distance, float blur) { return smoothstep(blur, -blur, distance); }
static inline float outline(float distance, float half_width) {
    return fabsf(distance) - half_width;
}
static inline float disc(Vec2 at, float x, float y, float radius) {
    return vec2_distance(at, (Vec2){x, y}) - radius;
}
static inline Vec2 mirrored(Vec2 at) { return (Vec2){fabsf(at.x), at.y}; }

// The same point within one half of one of `count` wedges about the origin; the wedge is along +x.
Vec2 kaleidoscope(Vec2 at, int count);

// Pointed at both ends and fattest toward `tip`. Its middle bows sideways by `bend`.
typedef struct {
    Vec2 root, tip;
    float half_width, bend;
} Leaf;

float leaves(Vec2 at, const Leaf *list, int count);
float leaf(Vec2 at, Leaf shape);
// `count` petals about the origin.
float rosette(Vec2 at, int count, float radius, float petal_half_width);
// `waist` is the radius between the points, as a fraction of `radius`.
float star(Vec2 at, int points, float radius, float waist);
// A line that winds inward from `start` round `middle` and ends in a bead. Negative `turns` wind
// the other way.
float scroll(Vec2 at, Vec2 middle, Vec2 start, float turns, float half_width);
