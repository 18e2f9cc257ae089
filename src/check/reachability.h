// reachability.h: all that a player could get to, worked out on the walk map. Nothing in the rules
// takes a way back: keys are kept, a step is as high in both directions, and a slammed door opens
// again. So the order of a player's choices does not matter, and one pass that takes all it can
// settles what is possible. It is large, and can be copied to try "what if".
#pragma once

#include "sim/space/burial.h"

// The spots that the seed draws from for one buried thing.
typedef struct {
    const WalkMap *map; // as it was at the burial; NULL when there are none
    Burial burial;
} BurialSite;

typedef struct {
    const Level *level;
    Space space;
    WalkMap map;
    Vec2 first_spot_m; // where the player steps onto the map
    unsigned keys;     // as in SPOT_LOCKS
    bool has_shovel;
    bool got_to[LEVEL_MAX_THINGS]; // taken, opened, woken or left by
    BurialSite sites[LEVEL_MAX_THINGS];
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

// Finds a spot of a buried thing's site that could not be dug from anywhere reached so far.
bool reachability_find_undug(Reachability *reach, uint32_t thing, Vec2 *out_m);

// The nearest that the player has come to a place.
Vec2 reachability_nearest(const Reachability *reach, Vec2 at_m);
