// statue.h: the pose in which a ghost is found when light stops it. It is never the same twice
// running, and is worse the nearer the ghost has come.
#pragma once

#include "sim/snapshot.h"

// The frames of CLIP_POSE: asleep, and then a pair for each of afar, half way, near by and
// striking.
enum { STATUE_POSES = 9 };

static inline int statue_next_pose(int last, GhostState caught_in, float distance_m) {
    bool striking = caught_in == GHOST_WINDING_UP || caught_in == GHOST_LUNGING;
    int pair = striking ? 3 : (distance_m < 8) + (distance_m < 4);
    return 1 + 2 * pair + last % 2;
}
