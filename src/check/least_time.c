// Each bound here holds by itself, so the greatest of them does too.
#include "check/least_time.h"

#include "check/distance_map.h"
#include "check/ghost_habits.h"
#include "sim/space/reach.h"
#include "sim/tuning.h"

// Being pushed round a corner carries a body up to this much further than its step.
#define CORNER_GAIN 1.05f

// What may have to be held first: the key to each lock, from lock 1, and then the shovel.
enum { SHOVEL_PREREQUISITE = LOCK_COUNT, PREREQUISITE_COUNT };

// Somewhere that every winning run goes.
typedef struct {
    Region region;
    bool buried;
    unsigned prerequisites; // a bit for each
} Stop;

typedef struct {
    Arena arena;
    const Level *level;
    const WalkMap *map;
    ARRAY(Stop) stops;
    DistanceMap from_start, from_exit;
    DistanceMap without_key[LOCK_COUNT];         // from the start
    DistanceMap from_pickup[PREREQUISITE_COUNT]; // only of those that some stop needs
} Bound;

static float running_s(float distance_m) {
    return distance_m / (TUNING.player.sprint_m_s * CORNER_GAIN);
}

// From the blade, of the furthest thing that one bite can unearth.
static float bite_radius_m(void) { return HOLE_RADIUS_M + TUNING.dig.find_m; }

// From the place of a piece of furniture, of the furthest spot that it can be searched from.
static float searching_m(const Level *level) {
    float most_m = 0;
    for (uint32_t i = 0; i < level->props.count; i++)
        if (level->props.items[i].use == USE_SEARCH)
            most_m = max_float(most_m, vec2_length(level->props.items[i].half_size_m));
    return most_m + USE_REACH_M;
}

static Region region_of(const Level *level, const Thing *thing) {
    if (thing->given) return (Region){{{0, 0}, {(float)level->width, (float)level->height}}};
    if (thing->stashed)
        return (Region){box2_with(thing->area_m, thing->place.at_m), searching_m(level)};
    if (thing->buried) return (Region){thing->area_m, TUNING.dig.far_m + bite_radius_m()};
    float reach_m = thing->kind == THING_START        ? TUNING.player.radius_m
                    : thing->kind == THING_EXIT       ? TUNING.exit.reach_m
                    : thing_kind_is_boss(thing->kind) ? TUNING.boss.wake_m
                                                      : TUNING.player.reach_m;
    return (Region){{thing->place.at_m, thing->place.at_m}, reach_m};
}

static bool finds_may_move(const Level *level) {
    return level_ghost_habits(level).steal && (float)level->time_limit_s > TUNING.ghosts.safe_s;
}

static bool must_be_visited(const Level *level, const Thing *thing) {
    if (thing->kind == THING_ITEM || thing->kind == THING_TREASURE)
        return thing->required && (thing->buried || !finds_may_move(level));
    if (thing_kind_is_boss(thing->kind)) return thing == level_find_thing(level, thing->kind);
    return thing->kind == THING_START || thing->kind == THING_EXIT;
}

static void add_stop(Bound *bound, Region region, bool buried) {
    Stop stop = {region, buried, (unsigned)buried << SHOVEL_PREREQUISITE};
    for (int key = 0; key < LOCK_COUNT; key++)
        if (!distance_map_reaches(&bound->without_key[key], region))
            stop.prerequisites |= 1u << key;
    *ARRAY_PUSH(&bound->arena, &bound->stops) = stop;
}

// Where several things would do, the stop is the ground that covers them all. A level with no
// shovel to find gives one at the start.
static void add_prerequisite(Bound *bound, int prerequisite) {
    Region region = {{{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}}, 0};
    bool found = false, buried = true;
    for (uint32_t i = 0; i < bound->level->things.count; i++) {
        const Thing *thing = &bound->level->things.items[i];
        if (prerequisite == SHOVEL_PREREQUISITE
                ? thing->kind != THING_SHOVEL
                : thing->kind != THING_KEY || thing->lock != prerequisite + 1)
            continue;
        Region own = region_of(bound->level, thing);
        Box2 *area_m = &region.area_m;
        area_m->min = (Vec2){min_float(area_m->min.x, own.area_m.min.x),
                             min_float(area_m->min.y, own.area_m.min.y)};
        area_m->max = (Vec2){max_float(area_m->max.x, own.area_m.max.x),
                             max_float(area_m->max.y, own.area_m.max.y)};
        region.reach_m = max_float(region.reach_m, own.reach_m);
        found = true;
        buried &= thing->buried;
    }
    if (!found) return;
    bound->from_pickup[prerequisite] =
        distance_map_spread(&bound->arena, bound->map, region, SPOT_LOCKS);
    add_stop(bound, region, buried);
}

static void list_stops(Bound *bound) {
    const Level *level = bound->level;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (must_be_visited(level, thing)) add_stop(bound, region_of(level, thing), thing->buried);
    }
    unsigned listed = 0;
    for (uint32_t i = 0; i < bound->stops.count; i++) {
        unsigned fresh = bound->stops.items[i].prerequisites & ~listed;
        listed |= fresh;
        for (int prerequisite = 0; prerequisite < PREREQUISITE_COUNT; prerequisite++)
            if (fresh >> prerequisite & 1) add_prerequisite(bound, prerequisite);
    }
}

// From the start to one stop, by way of what it needs, and on to the exit.
static float detour_s(const Bound *bound, const Stop *stop) {
    float there_m = distance_map_least_m(&bound->from_start, stop->region);
    for (int i = 0; i < PREREQUISITE_COUNT; i++) {
        const DistanceMap *pickup = &bound->from_pickup[i];
        if (!(stop->prerequisites >> i & 1) || !pickup->map) continue;
        there_m = max_float(there_m, distance_map_least_m(&bound->from_start, pickup->source) +
                                         distance_map_least_m(pickup, stop->region));
    }
    float onward_s = running_s(distance_map_least_m(&bound->from_exit, stop->region));
    return running_s(there_m) + max_float(onward_s, stop->buried ? TUNING.dig.rise_s - TICK_S : 0);
}

// A walk through all the stops, in whatever order, is no shorter than their minimum spanning tree.
static float spanning_tree_m(Bound *bound) {
    uint32_t count = bound->stops.count;
    bool *joined = ARENA_NEW(&bound->arena, bool, count);
    float *gap_m = ARENA_NEW(&bound->arena, float, count), total_m = 0;
    for (uint32_t i = 1; i < count; i++) gap_m[i] = FLT_MAX;
    for (uint32_t next = 0; next < count;) {
        Region latest = bound->stops.items[next].region;
        joined[next] = true;
        total_m += gap_m[next];
        next = count;
        for (uint32_t i = 0; i < count; i++) {
            if (joined[i]) continue;
            gap_m[i] = min_float(gap_m[i], region_gap_m(latest, bound->stops.items[i].region));
            if (next == count || gap_m[i] < gap_m[next]) next = i;
        }
    }
    return total_m;
}

// Areas too far apart to share a hole need one each. The beam can cut a stroke short once it bites.
static float digging_s(Bound *bound) {
    ARRAY(Region) holes = {0};
    for (uint32_t i = 0; i < bound->stops.count; i++) {
        Region hole = {bound->stops.items[i].region.area_m, bite_radius_m()};
        bool apart = bound->stops.items[i].buried;
        for (uint32_t j = 0; apart && j < holes.count; j++)
            apart = region_gap_m(hole, holes.items[j]) > 0;
        if (apart) *ARRAY_PUSH(&bound->arena, &holes) = hole;
    }
    return (float)(holes.count * HOLE_FULL_STROKES) * TUNING.dig.stroke_s * DIG_BITE_PROGRESS;
}

// What can be shoved or thrown may be gone by the time that the player comes by.
static void clear_what_may_go(Space *space, const Level *level) {
    bool thrown = level_ghost_habits(level).move_furniture;
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        if (prop->use == USE_ROLL || (thrown && !prop->blocks_sight))
            space_set_prop(space, level, i, false);
    }
}

float level_least_time_s(const Level *level) {
    Bound bound = {.level = level};
    Arena *arena = &bound.arena;
    Space *space = ARENA_NEW(arena, Space, 1);
    space_build(space, level);
    clear_what_may_go(space, level);
    bound.map = generous_map_build(arena, space, level);
    Region start = region_of(level, level_find_thing(level, THING_START));
    Region way_out = region_of(level, level_find_thing(level, THING_EXIT));
    bound.from_start = distance_map_spread(arena, bound.map, start, SPOT_LOCKS);
    bound.from_exit = distance_map_spread(arena, bound.map, way_out, SPOT_LOCKS);
    for (int key = 0; key < LOCK_COUNT; key++)
        bound.without_key[key] =
            distance_map_spread(arena, bound.map, start, SPOT_LOCKS & ~(1u << key));
    list_stops(&bound);

    float least_s = max_float(running_s(spanning_tree_m(&bound)), digging_s(&bound));
    for (uint32_t i = 0; i < bound.stops.count; i++)
        least_s = max_float(least_s, detour_s(&bound, &bound.stops.items[i]));
    arena_free(arena);
    return least_s;
}
