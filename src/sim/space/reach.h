// reach.h: from where a prop or a part can be used. The sim, the bots and the checker all ask here.
#pragma once

#include "sim/space/walk_map.h"

#define PART_RADIUS_M 0.22f // of a load, a socket or a mirror

// Is the nearest point of its edge within `reach_m`, with nothing in between?
bool reach_footprint(const Space *space, const Footprint *footprint, Vec2 from_m, float reach_m);

bool reach_prop(const Space *space, const Prop *prop, Vec2 from_m);
bool reach_part(const Space *space, Vec2 at_m, Vec2 from_m);

// Can it be used, with some reach to spare, from a spot that has been reached?
bool walk_map_reaches_prop(const WalkMap *map, const Space *space, const Prop *prop);
