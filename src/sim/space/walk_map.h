// walk_map.h: where a body of the player's size can stand, sampled every quarter of a metre. The
// sim buries things by it and the bots find their way on it. It errs on the safe side: a player can
// always walk from a spot that fits to one beside it, give or take a few centimetres. A gap of 0.9
// m or more is always found, at any angle.
#pragma once

#include "sim/space/space.h"

enum { SPOTS_PER_M = 4, WALK_MAX_SIDE = LEVEL_MAX_SIDE * SPOTS_PER_M };

enum {
    SPOT_LOCKS = (1 << LOCK_COUNT) - 1, // bit 0: it is in a doorway with lock 1; and so on
    SPOT_FITS = 1 << 3,                 // never true on the map's rim, so its neighbours exist
    SPOT_ROOMY = 1 << 4,                // nothing is within arm's length
    SPOT_SAND = 1 << 5,
    SPOT_REACHED = 1 << 6, // set by walk_map_flood
    SPOT_BARRED = 1 << 7,  // a barrier or a mover is in the way just now
};

typedef struct {
    int32_t width, height;
    uint8_t spots[WALK_MAX_SIDE * WALK_MAX_SIDE]; // row by row
} WalkMap;

// The spots inside a box, ends included; none when `right` is less than `left`.
typedef struct {
    int left, top, right, bottom;
} SpotSpan;

void walk_map_build(WalkMap *map, const Space *space, const Level *level);

// Gives their SPOT_LOCKS to the spots this near a locked door.
void walk_map_mark_locks(WalkMap *map, const Space *space, const Level *level, float within_m);

// Would an obstacle with this footprint keep a body off a spot at `at_m`?
bool footprint_bars(const Footprint *footprint, Vec2 at_m);
SpotSpan walk_map_barred_span(const WalkMap *map, const Footprint *footprint);

// Gives SPOT_BARRED to those spots, or takes it away. What has been reached stays so.
void walk_map_bar(WalkMap *map, const Footprint *footprint, bool barred);

SpotSpan walk_map_span(const WalkMap *map, Box2 area_m);

static inline Vec2 spot_place(int x, int y) {
    return (Vec2){(float)x / SPOTS_PER_M, (float)y / SPOTS_PER_M};
}

// The spot nearest to a place: where it is, its index, and its flags.
static inline Vec2 spot_nearest_place(Vec2 at_m) {
    return spot_place(floor_to_int(at_m.x * SPOTS_PER_M + 0.5f),
                      floor_to_int(at_m.y * SPOTS_PER_M + 0.5f));
}
static inline int walk_map_index(const WalkMap *map, Vec2 at_m) {
    int x = clamp_int(floor_to_int(at_m.x * SPOTS_PER_M + 0.5f), 0, map->width - 1);
    int y = clamp_int(floor_to_int(at_m.y * SPOTS_PER_M + 0.5f), 0, map->height - 1);
    return y * map->width + x;
}
static inline uint8_t walk_map_spot(const WalkMap *map, Vec2 at_m) {
    return map->spots[walk_map_index(map, at_m)];
}

// `keys` has a bit for each lock that can be undone, as in SPOT_LOCKS; with SPOT_BARRED among
// them, nothing is barred.
static inline bool spot_is_open(uint8_t spot, unsigned keys) {
    return spot & SPOT_FITS && !(spot & (SPOT_LOCKS | SPOT_BARRED) & ~keys);
}

// The index of the nearest open spot that someone at `at_m` could step to, or -1.
int walk_map_nearest(const WalkMap *map, const Space *space, Vec2 at_m, unsigned keys);

// Marks as reached all that can be walked to from `from_m`, or from what was reached before.
void walk_map_flood(WalkMap *map, const Space *space, Vec2 from_m, unsigned keys);
void walk_map_flood_spot(WalkMap *map, int spot, unsigned keys);

// The same from what was reached before, alone.
void walk_map_extend(WalkMap *map, unsigned keys);

// Forgets what has been reached.
void walk_map_clear_reached(WalkMap *map);

// Can a place be touched from some spot that has been reached?
bool walk_map_reaches(const WalkMap *map, const Space *space, Vec2 at_m, float reach_m);
