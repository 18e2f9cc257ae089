// reachability.h: all that a player could get to, worked out on the walk map. Nothing in the rules
// takes a way back: keys are kept, a step is as high in both directions, and a slammed door opens
// again. So the order of a player's choices does not matter, and one pass that takes all it can
// settles what is possible. It is large, and can be copied to try "what if".
//
// It leaves barriers, movers and signals out, as if all were open and there: see logic/prove.h.
#pragma once

#include "sim/space/burial.h"

// What the seed draws from for one hidden thing.
typedef struct {
    bool has_sand;
    Burial burial;
    ARRAY(uint32_t) furniture;
} HidingPlaces;

typedef struct {
    const Level *level;
    Space space;
    WalkMap map;
    Vec2 first_spot_m; // where the player steps onto the map
    unsigned keys;     // as in SPOT_LOCKS
    bool has_shovel;
    bool got_to[LEVEL_MAX_THINGS]; // taken, opened, woken or left by
    HidingPlaces hiding[LEVEL_MAX_THINGS];
    const WalkMap *burial_map;   // as bury_each left it
    const uint16_t *first_stage; // for each spot: 1 + the first stage to have it reached
    bool can_dig[WALK_MAX_SIDE * WALK_MAX_SIDE]; // spots already shown to, since sites overlap
} Reachability;

// The bit of a lock in a set of keys; none for lock 0.
static inline unsigned lock_bit(int lock) { return (1u << lock) >> 1; }

// At the start, with what the player is given. NULL when the player cannot walk away from there.
Reachability *reachability_begin(Arena *arena, const Level *level);

// Goes wherever the keys and shovel now held allow, but gains no more of them.
void reachability_spread(Reachability *reach);

// Spreads, and takes keys and the shovel, until nothing more comes of it.
void reachability_finish(Reachability *reach);

// Is a spot of a buried thing's area among those that the seed draws from?
bool reachability_may_bury(const Reachability *reach, uint32_t thing, int spot);

// Finds a spot of a buried thing's site that could not be dug from anywhere reached so far.
bool reachability_find_undug(Reachability *reach, uint32_t thing, Vec2 *out_m);

// The nearest that the player has come to a place.
Vec2 reachability_nearest(const Reachability *reach, Vec2 at_m);
