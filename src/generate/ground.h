// ground.h: what a draft's ground is used for, noted every quarter of a metre. Ways are reserved
// first and furniture keeps off them, so a level is passable as it is drawn.
#pragma once

#include "generate/draft.h"

enum { GROUND_PER_M = 4 };

enum {
    GROUND_TAKEN = 1 << 0,    // something solid stands here
    GROUND_CROWDED = 1 << 1,  // too near to that for walking with ease
    GROUND_WAY = 1 << 2,      // nothing solid may stand here
    GROUND_HUNG = 1 << 3,     // the wall beside it is in use
    GROUND_LITTERED = 1 << 4, // something lies here that is walked through
    GROUND_CLAIMED = 1 << 5,  // by one of a beach's sites
    GROUND_REACHED = 1 << 6,  // set by ground_flood
};

// Somewhere to stand and arrange things from: y is ahead, and x to the right.
typedef struct {
    Draft *draft;
    Vec2 at_m;
    float yaw_deg;
} Frame;

Vec2 frame_point(Frame frame, float x_m, float y_m);
Frame frame_at(Frame frame, float x_m, float y_m, float turn_deg);
Frame frame_facing(Draft *draft, Vec2 at_m, Vec2 toward_m);

// A rectangle around a frame's origin, grown by `margin_m`, which rounds its corners.
typedef struct {
    Frame frame;
    Vec2 half_m;
    float margin_m;
} Patch;

Patch patch_of_box(Draft *draft, Box2 area_m);
Patch patch_of_line(Draft *draft, Vec2 from_m, Vec2 to_m, float margin_m);
static inline Patch patch_of_disc(Draft *draft, Vec2 at_m, float radius_m) {
    return (Patch){{draft, at_m}, .margin_m = radius_m};
}

void ground_mark(Patch patch, uint8_t flags);

// Marks it as taken, and all around it as crowded.
void ground_block(Patch patch);

// Some of it has one of the flags.
bool ground_has(Patch patch, uint8_t flags);

// All of it is on tiles that can be walked on, and has none of the flags.
bool ground_is_free(Patch patch, uint8_t flags);

// Marks all that can be walked to with room to spare. Call it once everything solid stands.
void ground_flood(Draft *draft, Vec2 from_m);
bool ground_is_reached(Draft *draft, Vec2 at_m, float within_m);
