// path.h: the shortest walk from a place to the nearest of some goals, over the spots of a walk map
// that have been reached and are not barred. Mark the goals and then search; the search clears them
// again. Its cost grows with the distance to the goal, not with the map.
#pragma once

#include "sim/space/walk_map.h"

enum { PATH_MAX_SPOTS = 96, PATH_MAX_FRONT = 1 << 14 };

// The beginning of a walk, as indices of spots.
typedef struct {
    uint32_t next, count;
    bool whole; // it goes all the way
    int32_t spots[PATH_MAX_SPOTS];
} Path;

// Working space, which starts zeroed.
typedef struct {
    int32_t first_marked, marked_end;
    uint8_t marks[WALK_MAX_SIDE * WALK_MAX_SIDE];
    int32_t front[PATH_MAX_FRONT];
} PathFinder;

static inline bool spot_is_on_the_way(uint8_t spot) {
    return (spot & (SPOT_REACHED | SPOT_BARRED)) == SPOT_REACHED;
}

void path_add_goal(PathFinder *finder, int spot);

// Gives the spot of the goal that it found, or -1. `out` may be NULL.
int path_find(PathFinder *finder, const WalkMap *map, int from_spot, Path *out);

static inline Vec2 path_place(const WalkMap *map, int spot) {
    return spot_place(spot % map->width, spot / map->width);
}

// Is that so of all the spots along a straight line?
bool path_is_straight(const WalkMap *map, Vec2 from_m, Vec2 to_m);
