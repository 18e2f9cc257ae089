// sandbars.h: the shape that a sandbar gives the ground. Open, it heaps the sea bed up to its
// footing. Shut, it is scoured down to deep water, and so is any sand that it lies on.
#pragma once

#include "level/spans.h"

typedef struct {
    uint32_t part;
    Span span;
    Box2 area_m;  // nothing outside this is changed by it
    float heaped; // 0 to 1; it eases after the barrier, since sand takes its time
} Sandbar;

#define SANDBAR_SCOURED_M (-0.9f)

Sandbar sandbar_of(uint32_t part, Span span);

// What becomes of ground of this height.
float sandbar_ground_m(const Sandbar *bar, Vec2 at_m, float ground_m);
