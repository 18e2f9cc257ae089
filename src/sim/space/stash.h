// stash.h: which furniture the seed may put a stashed thing in. It is asked while burial.h opens up
// the level, so no key is ever stashed behind its own door. The sim draws one piece; the checker
// tries them all.
#pragma once

#include "sim/space/reach.h"

// Can it be searched, does it stand in the thing's area, and has the map's flood come to it?
bool prop_suits_stash(const WalkMap *map, const Space *space, const Level *level, uint32_t thing,
                      uint32_t prop);

// Does any prop? A thing that never has one lies in the open, at its own place.
bool stash_has_furniture(const WalkMap *map, const Space *space, const Level *level,
                         uint32_t thing);

// Whatever a level cannot be finished without gives itself away.
static inline bool thing_has_tell(const Thing *thing) {
    return thing->required || thing->kind == THING_KEY || thing->kind == THING_SHOVEL ||
           thing->kind == THING_DETECTOR;
}
