// burial.h: where the seed may put each buried thing. The level is opened up a lock or a barrier at
// a time, as a player would open it, and each thing goes into the first part of its area that can
// be walked to. So no key is ever buried behind its own door. The sim draws one of those spots; the
// checker tries them all.
#pragma once

#include "sim/space/walk_map.h"

typedef struct {
    uint32_t thing;
    uint32_t stage; // goes up whenever the map has been flooded further
    uint8_t wanted; // SPOT_ flags, for spot_suits_burial
} Burial;

// Is this spot of the thing's area, as the map is during the call, one of those to draw from?
static inline bool spot_suits_burial(uint8_t spot, Burial burial) {
    return (spot & (burial.wanted | SPOT_LOCKS | SPOT_BARRED)) == burial.wanted;
}

typedef void BuryFn(void *context, Burial burial);

// Floods a newly built map, and calls `bury` once for each buried thing that has a spot to go to.
// It leaves the map barred wherever a barrier or a mover could be.
void bury_each(WalkMap *map, const Space *space, const Level *level, BuryFn *bury, void *context);
