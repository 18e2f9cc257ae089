// tour.h: all that a player could get to, worked out on the walk map. Nothing in the rules takes a
// way back: keys are kept, a step is as high in both directions, and a slammed door opens again.
// So the order of a player's choices does not matter, and one tour that takes all it can settles
// what is possible. A Tour is large, and can be copied to try "what if".
#pragma once

#include "sim/bury.h"

// The spots that the seed draws from for one buried thing.
typedef struct {
    const WalkMap *map; // as it was at the burial; NULL when there are none
    Burial burial;
} Plot;

typedef struct {
    const Level *level;
    Space space;
    WalkMap map;
    Vec2 first_spot_m; // where the player steps onto the map
    unsigned keys;     // as in SPOT_LOCKS
    bool has_shovel;
    bool got_to[LEVEL_MAX_THINGS]; // taken, opened, woken or left by
    Plot plots[LEVEL_MAX_THINGS];
    bool can_dig[WALK_MAX_SIDE * WALK_MAX_SIDE]; // spots already shown to, since plots overlap
} Tour;

// The bit of a lock in a set of keys; none for lock 0.
static inline unsigned lock_bit(int lock) { return (1u << lock) >> 1; }

// At the start, with what the player is given. NULL when the player cannot walk away from there.
Tour *tour_begin(Arena *arena, const Level *level);

// Goes wherever the keys and shovel now held allow, but gains no more of them.
void tour_spread(Tour *tour);

// Spreads, and takes keys and the shovel, until nothing more comes of it.
void tour_finish(Tour *tour);

// Finds a spot of a buried thing's plot that could not be dug from anywhere reached so far.
bool tour_find_undug(Tour *tour, uint32_t thing, Vec2 *out_m);

// The nearest that the player has come to a place.
Vec2 tour_nearest(const Tour *tour, Vec2 at_m);
