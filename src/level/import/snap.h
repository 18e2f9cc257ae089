// snap.h: looks around a point on the grid, so that an object dropped roughly in place can find
// the wall to hang on, the gap to fill, or the way to face.
#pragma once

#include "level/level.h"

typedef struct {
    Vec2 at_m, outward; // a point on the face, and the way out of the wall there
    float distance_m;
} WallFace;

// The nearest face of a wall, rock or shelf within `reach_m`. With `facing` other than zero, only
// faces that look that way count.
bool snap_find_wall(const Level *level, Vec2 at_m, float reach_m, Vec2 facing, WallFace *out);

typedef struct {
    Vec2 centre_m, through;
    float width_m;
} Gap;

// A doorway one or two cells wide that the point is in; or, between the ends of two fences, one of
// about that width. `facing` is as above, but may point either way through.
bool snap_find_doorway(const Level *level, Vec2 at_m, Vec2 facing, Gap *out);
bool snap_find_gateway(const Level *level, Vec2 at_m, Gap *out);

// Of the eight points of the compass, the one with the most floor in view.
float snap_find_open_yaw(const Level *level, Vec2 at_m);
