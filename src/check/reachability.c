#include "check/reachability.h"

#include "sim/player/tools.h"
#include "sim/space/flow_field.h"
#include "sim/space/part_space.h"
#include "sim/space/stash.h"
#include "sim/tuning.h"

// A body may stop this far short of a spot of the walk map, so every reach is cut by as much.
#define SHORTFALL_M 0.05f

static bool is_reached(const Reachability *reach, int x, int y) {
    return reach->map.spots[y * reach->map.width + x] & SPOT_REACHED;
}

// Could a player who stands at `from_m` do something to what is at `at_m`?
typedef bool ActFn(const Reachability *reach, Vec2 from_m, Vec2 at_m, uint32_t thing);

static bool can_act(const Reachability *reach, ActFn *act, Vec2 at_m, float within_m,
                    uint32_t thing) {
    within_m -= SHORTFALL_M;
    SpotSpan span = walk_map_span(&reach->map, box2_around(at_m, (Vec2){within_m, within_m}));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (is_reached(reach, x, y) && vec2_distance(spot_place(x, y), at_m) <= within_m &&
                act(reach, spot_place(x, y), at_m, thing))
                return true;
    return false;
}

static bool touches(const Reachability *reach, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)thing;
    return space_line_is_clear(&reach->space, from_m, at_m, BLOCKS_REACH);
}

static bool digs(const Reachability *reach, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)thing;
    return vec2_distance(from_m, at_m) >= TUNING.dig.near_m &&
           space_can_dig(&reach->space, reach->level, from_m, at_m);
}

static bool sees(const Reachability *reach, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)thing;
    return space_line_is_clear(&reach->space, from_m, at_m, BLOCKS_SIGHT);
}

// A door is opened by its nearest point, not its middle.
static bool opens(const Reachability *reach, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)at_m;
    Vec2 outward;
    const Footprint *door = &reach->space.objects[FIRST_THING_OBJECT + thing].footprint;
    float distance_m = footprint_distance(door, from_m, &outward);
    return space_can_reach(&reach->space, from_m, vec2_add_scaled(from_m, outward, -distance_m),
                           TUNING.door.reach_m - SHORTFALL_M);
}

bool reachability_may_bury(const Reachability *reach, uint32_t thing, int spot) {
    Burial burial = reach->hiding[thing].burial;
    uint8_t flags = reach->burial_map->spots[spot];
    if (!reach->first_stage[spot] || reach->first_stage[spot] > burial.stage + 1)
        flags &= (uint8_t)~SPOT_REACHED;
    return reach->hiding[thing].has_sand && spot_suits_burial(flags, burial);
}

bool reachability_find_undug(Reachability *reach, uint32_t thing, Vec2 *out_m) {
    SpotSpan span = walk_map_span(&reach->map, reach->level->things.items[thing].area_m);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int spot = y * reach->map.width + x;
            if (reach->can_dig[spot] || !reachability_may_bury(reach, thing, spot)) continue;
            *out_m = spot_place(x, y);
            // The spot itself must be reached too, or the detector could not be swept over it.
            if (!is_reached(reach, x, y) || !can_act(reach, digs, *out_m, TUNING.dig.far_m, thing))
                return true;
            reach->can_dig[spot] = true;
        }
    }
    return false;
}

// A boss drops its guard only to attack, so one who is seen through a slit cannot be beaten.
static bool boss_can_come(const Reachability *reach, Vec2 from_m) {
    Arena scratch = {0};
    FlowMap *map = ARENA_NEW(&scratch, FlowMap, 1);
    FlowField *field = ARENA_NEW(&scratch, FlowField, 1);
    flow_map_build(map, &reach->space);
    flow_spread(field, map, &reach->space, flow_goal(from_m));
    bool met = false;
    for (int cell = 0; cell < map->width * map->height && !met; cell++) {
        Vec2 at_m = flow_cell_centre(map, cell);
        met = field->distance_m[cell] < FLOW_NO_ROUTE_M &&
              is_reached(reach, (int)(at_m.x * SPOTS_PER_M), (int)(at_m.y * SPOTS_PER_M));
    }
    arena_free(&scratch);
    return met;
}

static bool searches_all(const Reachability *reach, uint32_t thing) {
    const HidingPlaces *places = &reach->hiding[thing];
    for (uint32_t i = 0; i < places->furniture.count; i++)
        if (!walk_map_reaches_prop(&reach->map, &reach->space,
                                   &reach->level->props.items[places->furniture.items[i]]))
            return false;
    return true;
}

static bool gets_to(Reachability *reach, uint32_t index) {
    const Thing *thing = &reach->level->things.items[index];
    Vec2 at_m = thing->place.at_m;
    if (thing->buried)
        return reach->has_shovel && reach->hiding[index].has_sand &&
               !reachability_find_undug(reach, index, &at_m);
    if (thing->given) return true;
    if (reach->hiding[index].furniture.count > 0) return searches_all(reach, index);
    if (thing_kind_is_boss(thing->kind))
        return can_act(reach, sees, at_m, TUNING.boss.wake_m, index) && boss_can_come(reach, at_m);
    switch (thing->kind) {
    case THING_START: return true;
    case THING_EXIT: return can_act(reach, touches, at_m, TUNING.exit.reach_m, index);
    case THING_DOOR:
        return (thing->open || !(lock_bit(thing->lock) & ~reach->keys)) &&
               can_act(reach, opens, at_m, TUNING.door.reach_m + thing->width_m / 2, index);
    default: return can_act(reach, touches, at_m, TUNING.player.reach_m, index);
    }
}

// True when it opened any.
static bool open_doors(Reachability *reach) {
    bool opened = false;
    for (uint32_t i = 0; i < reach->level->things.count; i++) {
        if (reach->level->things.items[i].kind != THING_DOOR || reach->got_to[i] ||
            !gets_to(reach, i))
            continue;
        space_set_door(&reach->space, i, 1);
        opened = reach->got_to[i] = true;
    }
    return opened;
}

void reachability_spread(Reachability *reach) {
    const Level *level = reach->level;
    walk_map_flood(&reach->map, &reach->space, reach->first_spot_m, reach->keys);
    // Doors first, since a shut one stops a hand and hides a boss.
    for (bool more = true; more;) more = open_doors(reach);
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind != THING_DOOR && !reach->got_to[i])
            reach->got_to[i] = gets_to(reach, i);
}

void reachability_finish(Reachability *reach) {
    for (bool gained = true; gained;) {
        reachability_spread(reach);
        unsigned keys = reach->keys;
        bool had_shovel = reach->has_shovel;
        for (uint32_t i = 0; i < reach->level->things.count; i++) {
            const Thing *thing = &reach->level->things.items[i];
            if (!reach->got_to[i]) continue;
            if (thing->kind == THING_KEY) reach->keys |= lock_bit(thing->lock);
            reach->has_shovel |= thing->kind == THING_SHOVEL;
        }
        gained = reach->keys != keys || reach->has_shovel != had_shovel;
    }
}

Vec2 reachability_nearest(const Reachability *reach, Vec2 at_m) {
    Vec2 nearest_m = reach->first_spot_m;
    for (int y = 0; y < reach->map.height; y++)
        for (int x = 0; x < reach->map.width; x++)
            if (is_reached(reach, x, y) &&
                vec2_distance(spot_place(x, y), at_m) < vec2_distance(nearest_m, at_m))
                nearest_m = spot_place(x, y);
    return nearest_m;
}

// The walk map joins the start to its nearest spot by a bare line. This sends the body along it.
static bool leave_start(Reachability *reach) {
    enum { STEP_COUNT = 60 };
    const float step_m = 0.05f;
    Vec2 at_m = level_find_thing(reach->level, THING_START)->place.at_m;
    int spot = walk_map_nearest(&reach->map, &reach->space, at_m, 0);
    if (spot < 0) return false;
    Vec2 goal_m = reach->first_spot_m =
        spot_place(spot % reach->map.width, spot / reach->map.width);
    for (int i = 0; i < STEP_COUNT; i++) {
        Obstacles obstacles;
        space_fixed_obstacles(&reach->space, box2_around(at_m, (Vec2){1, 1}), BLOCKS_BODY,
                              &obstacles);
        Vec2 way = vec2_normalize(vec2_sub(goal_m, at_m));
        at_m = obstacles_slide(&obstacles, at_m, vec2_scale(way, step_m), TUNING.player.radius_m);
        if (vec2_distance(at_m, goal_m) <= step_m + SHORTFALL_M) return true;
    }
    return false;
}

typedef struct {
    Arena *arena;
    Reachability *reach;
    uint16_t *first_stage;
    uint32_t stages_noted;
} HidingCollector;

static void note_hiding(void *context, Burial burial) {
    HidingCollector *collector = context;
    Reachability *reach = collector->reach;
    const WalkMap *map = reach->burial_map;
    HidingPlaces *places = &reach->hiding[burial.thing];
    if (reach->level->things.items[burial.thing].stashed) {
        for (uint32_t prop = 0; prop < reach->level->props.count; prop++)
            if (prop_suits_stash(map, &reach->space, reach->level, burial.thing, prop))
                *ARRAY_PUSH(collector->arena, &places->furniture) = prop;
        return;
    }
    *places = (HidingPlaces){true, burial};
    if (burial.stage < collector->stages_noted) return;
    collector->stages_noted = burial.stage + 1;
    for (int spot = 0; spot < map->width * map->height; spot++)
        if (map->spots[spot] & SPOT_REACHED && !collector->first_stage[spot])
            collector->first_stage[spot] = (uint16_t)collector->stages_noted;
}

static void find_hiding_places(Arena *arena, Reachability *reach) {
    size_t spot_count = (size_t)reach->map.width * (size_t)reach->map.height;
    HidingCollector collector = {arena, reach, ARENA_NEW(arena, uint16_t, spot_count)};
    WalkMap *map = arena_copy(arena, &reach->map, 1, sizeof reach->map);
    reach->burial_map = map;
    reach->first_stage = collector.first_stage;
    bury_each(map, &reach->space, reach->level, note_hiding, &collector);
}

// Whether a slam comes is up to the player's path, so its door counts as shut until it is opened.
static void slam_doors(Reachability *reach) {
    const Level *level = reach->level;
    for (uint32_t i = 0; i < level->events.count; i++) {
        const LevelEvent *event = &level->events.items[i];
        for (uint32_t j = 0; event->action == SCRIPT_DOOR_SLAM && j < level->things.count; j++) {
            const Thing *door = &level->things.items[j];
            if (door->kind == THING_DOOR && door->id == event->target_id)
                space_set_door(&reach->space, j, 0);
        }
    }
}

Reachability *reachability_begin(Arena *arena, const Level *level) {
    Reachability *reach = ARENA_NEW(arena, Reachability, 1);
    reach->level = level;
    reach->has_shovel = starting_tools(level) >> TOOL_SHOVEL & 1;
    space_build(&reach->space, level);
    walk_map_build(&reach->map, &reach->space, level);

    find_hiding_places(arena, reach);
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (part_is_obstacle(&level->parts.items[i]))
            reach->space.objects[FIRST_PART_OBJECT + i].blocks = 0;
    slam_doors(reach);
    return leave_start(reach) ? reach : NULL;
}
