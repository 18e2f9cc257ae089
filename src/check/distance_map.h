// distance_map.h: distances that no walk can beat. The walk map errs toward blocking, so that what
// it allows can be done; this errs the other way, so that what it rules out cannot.
#pragma once

#include "sim/space/walk_map.h"

// The spots that a body could be nearest to, with SPOT_FITS and SPOT_LOCKS.
WalkMap *generous_map_build(Arena *arena, const Space *space, const Level *level);

// The ground within `reach_m` of a box.
typedef struct {
    Box2 area_m;
    float reach_m;
} Region;

// In a straight line.
float region_gap_m(Region a, Region b);

typedef struct {
    const WalkMap *map;
    Region source;
    int32_t *steps; // for each spot; the source's have 1, and those out of reach 0
} DistanceMap;

// `keys` is as for spot_is_open.
DistanceMap distance_map_spread(Arena *arena, const WalkMap *map, Region source, unsigned keys);

bool distance_map_reaches(const DistanceMap *distances, Region goal);

// No walk from the source to the goal is shorter.
float distance_map_least_m(const DistanceMap *distances, Region goal);
