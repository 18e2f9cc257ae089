#include "check/tour.h"

#include "sim/flow.h"
#include "sim/tuning.h"

// A body may stop this far short of a spot of the walk map, so every reach is cut by as much.
#define SHORTFALL_M 0.05f

static bool is_reached(const Tour *tour, int x, int y) {
    return tour->map.spots[y * tour->map.width + x] & SPOT_REACHED;
}

// Could a player who stands at `from_m` do something to what is at `at_m`?
typedef bool ActFn(const Tour *tour, Vec2 from_m, Vec2 at_m, uint32_t thing);

static bool can_act(const Tour *tour, ActFn *act, Vec2 at_m, float within_m, uint32_t thing) {
    within_m -= SHORTFALL_M;
    SpotSpan span = walk_map_span(&tour->map, box2_around(at_m, (Vec2){within_m, within_m}));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (is_reached(tour, x, y) && vec2_distance(spot_place(x, y), at_m) <= within_m &&
                act(tour, spot_place(x, y), at_m, thing))
                return true;
    return false;
}

static bool touches(const Tour *tour, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)thing;
    return space_line_is_clear(&tour->space, from_m, at_m, BLOCKS_REACH);
}

static bool digs(const Tour *tour, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)thing;
    return vec2_distance(from_m, at_m) >= TUNING.dig.near_m &&
           space_can_dig(&tour->space, tour->level, from_m, at_m);
}

static bool sees(const Tour *tour, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)thing;
    return space_line_is_clear(&tour->space, from_m, at_m, BLOCKS_SIGHT);
}

// A door is opened by its nearest point, not its middle.
static bool opens(const Tour *tour, Vec2 from_m, Vec2 at_m, uint32_t thing) {
    (void)at_m;
    Vec2 outward;
    const Footprint *door = &tour->space.objects[FIRST_THING_OBJECT + thing].footprint;
    float distance_m = footprint_distance(door, from_m, &outward);
    return space_can_reach(&tour->space, from_m, vec2_add_scaled(from_m, outward, -distance_m),
                           TUNING.door.reach_m - SHORTFALL_M);
}

bool tour_find_undug(Tour *tour, uint32_t thing, Vec2 *out_m) {
    Plot plot = tour->plots[thing];
    SpotSpan span = walk_map_span(&tour->map, tour->level->things.items[thing].area_m);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int spot = y * tour->map.width + x;
            if (tour->can_dig[spot] || !spot_suits_burial(plot.map->spots[spot], plot.burial))
                continue;
            *out_m = spot_place(x, y);
            // The spot itself must be reached too, or the detector could not be swept over it.
            if (!is_reached(tour, x, y) || !can_act(tour, digs, *out_m, TUNING.dig.far_m, thing))
                return true;
            tour->can_dig[spot] = true;
        }
    }
    return false;
}

// A boss drops its guard only to attack, so one who is seen through a slit cannot be beaten.
static bool boss_can_come(const Tour *tour, Vec2 from_m) {
    Arena scratch = {0};
    FlowMap *map = ARENA_NEW(&scratch, FlowMap, 1);
    FlowField *field = ARENA_NEW(&scratch, FlowField, 1);
    flow_map_build(map, &tour->space);
    flow_spread(field, map, &tour->space, from_m);
    bool met = false;
    for (int cell = 0; cell < map->width * map->height && !met; cell++) {
        Vec2 at_m = flow_cell_centre(map, cell);
        met = field->distance_m[cell] < FLOW_NO_ROUTE_M &&
              is_reached(tour, (int)(at_m.x * SPOTS_PER_M), (int)(at_m.y * SPOTS_PER_M));
    }
    arena_free(&scratch);
    return met;
}

static bool gets_to(Tour *tour, uint32_t index) {
    const Thing *thing = &tour->level->things.items[index];
    Vec2 at_m = thing->place.at_m;
    if (thing->buried)
        return tour->has_shovel && tour->plots[index].map && !tour_find_undug(tour, index, &at_m);
    switch (thing->kind) {
    case THING_START: return true;
    case THING_EXIT: return can_act(tour, touches, at_m, TUNING.exit.reach_m, index);
    case THING_MATE:
    case THING_CAPTAIN:
        return can_act(tour, sees, at_m, TUNING.fight.wake_m, index) && boss_can_come(tour, at_m);
    case THING_DOOR:
        return (thing->open || !(lock_bit(thing->lock) & ~tour->keys)) &&
               can_act(tour, opens, at_m, TUNING.door.reach_m + thing->width_m / 2, index);
    default: return can_act(tour, touches, at_m, TUNING.player.reach_m, index);
    }
}

// True when it opened any.
static bool open_doors(Tour *tour) {
    bool opened = false;
    for (uint32_t i = 0; i < tour->level->things.count; i++) {
        if (tour->level->things.items[i].kind != THING_DOOR || tour->got_to[i] || !gets_to(tour, i))
            continue;
        space_set_door(&tour->space, i, 1);
        opened = tour->got_to[i] = true;
    }
    return opened;
}

void tour_spread(Tour *tour) {
    const Level *level = tour->level;
    walk_map_flood(&tour->map, &tour->space, tour->first_spot_m, tour->keys);
    // Doors first, since a shut one stops a hand and hides a boss.
    for (bool more = true; more;) more = open_doors(tour);
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind != THING_DOOR && !tour->got_to[i])
            tour->got_to[i] = gets_to(tour, i);
}

void tour_finish(Tour *tour) {
    for (bool gained = true; gained;) {
        tour_spread(tour);
        unsigned keys = tour->keys;
        bool had_shovel = tour->has_shovel;
        for (uint32_t i = 0; i < tour->level->things.count; i++) {
            const Thing *thing = &tour->level->things.items[i];
            if (!tour->got_to[i]) continue;
            if (thing->kind == THING_KEY) tour->keys |= lock_bit(thing->lock);
            tour->has_shovel |= thing->kind == THING_SHOVEL;
        }
        gained = tour->keys != keys || tour->has_shovel != had_shovel;
    }
}

Vec2 tour_nearest(const Tour *tour, Vec2 at_m) {
    Vec2 nearest_m = tour->first_spot_m;
    for (int y = 0; y < tour->map.height; y++)
        for (int x = 0; x < tour->map.width; x++)
            if (is_reached(tour, x, y) &&
                vec2_distance(spot_place(x, y), at_m) < vec2_distance(nearest_m, at_m))
                nearest_m = spot_place(x, y);
    return nearest_m;
}

// The walk map joins the start to its nearest spot by a bare line. This sends the body along it.
static bool leave_start(Tour *tour) {
    enum { STEP_COUNT = 60 };
    const float step_m = 0.05f;
    Vec2 at_m = level_find_thing(tour->level, THING_START)->place.at_m;
    int spot = walk_map_nearest(&tour->map, &tour->space, at_m, 0);
    if (spot < 0) return false;
    Vec2 goal_m = tour->first_spot_m = spot_place(spot % tour->map.width, spot / tour->map.width);
    for (int i = 0; i < STEP_COUNT; i++) {
        Obstacles obstacles;
        space_fixed_obstacles(&tour->space, box2_around(at_m, (Vec2){1, 1}), BLOCKS_BODY,
                              &obstacles);
        Vec2 way = vec2_normalize(vec2_sub(goal_m, at_m));
        at_m = obstacles_slide(&obstacles, at_m, vec2_scale(way, step_m), TUNING.player.radius_m);
        if (vec2_distance(at_m, goal_m) <= step_m + SHORTFALL_M) return true;
    }
    return false;
}

typedef struct {
    Arena *arena;
    Plot *plots;
    WalkMap *flooding;
    WalkMap *with_keys[SPOT_LOCKS + 1]; // copies of it, made as they are needed
} Survey;

static void note_plot(void *context, Burial burial) {
    Survey *survey = context;
    WalkMap **copy = &survey->with_keys[burial.keys];
    if (!*copy) {
        *copy = ARENA_NEW(survey->arena, WalkMap, 1);
        **copy = *survey->flooding;
    }
    survey->plots[burial.thing] = (Plot){*copy, burial};
}

// Whether a slam comes is up to the player's path, so its door counts as shut until it is opened.
static void slam_doors(Tour *tour) {
    const Level *level = tour->level;
    for (uint32_t i = 0; i < level->events.count; i++) {
        const LevelEvent *event = &level->events.items[i];
        for (uint32_t j = 0; event->action == SCRIPT_DOOR_SLAM && j < level->things.count; j++) {
            const Thing *door = &level->things.items[j];
            if (door->kind == THING_DOOR && door->id == event->target_id)
                space_set_door(&tour->space, j, 0);
        }
    }
}

Tour *tour_begin(Arena *arena, const Level *level) {
    Tour *tour = ARENA_NEW(arena, Tour, 1);
    tour->level = level;
    tour->has_shovel = level->theme == THEME_BEACH && !level_find_thing(level, THING_SHOVEL);
    space_build(&tour->space, level);
    walk_map_build(&tour->map, &tour->space, level);

    Survey survey = {arena, tour->plots, ARENA_NEW(arena, WalkMap, 1)};
    *survey.flooding = tour->map;
    bury_each(survey.flooding, &tour->space, level, note_plot, &survey);
    slam_doors(tour);
    return leave_start(tour) ? tour : NULL;
}
