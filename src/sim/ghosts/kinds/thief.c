// The thief: it never strikes. It runs ahead to a find that the player is nearing, waits to be
// seen, snatches it and makes off. Beamed, cornered or tired, it drops the find on the last floor
// that it passed and the player can walk to. No find is stolen twice, and keys never are. Its
// `mark_m` is that floor. Nor does it take a find past a barrier, or one that sends a signal: the
// checker's proof of a level would not hold.
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/steering.h"
#include "sim/rules/things.h"
#include "sim/space/barred.h"
#include "sim/space/objects.h"

#define NEAREST_M 5.0f   // from the player, of a find worth going for
#define FARTHEST_M 20.0f //
#define PATIENCE_S 25.0f // for getting there, and for the player to come
#define SHOW_M 8.0f      // it snatches once it is seen from this near
#define SNATCH_S 0.6f
#define FLEE_M_S 3.9f
#define FLEE_S 9.0f
#define REFUGE_MIN_M 10.0f
#define REFUGE_MAX_M 26.0f
#define DROP_S 0.6f     // of beam
#define CORNERED_M 1.4f // from the player
#define REST_S 15.0f    // between thefts
enum { REFUGE_TRIES = 48 };
#define BOLT_S 3.0f // of running, with nothing in its hands

static WorldThing *prize(const Sim *sim, const Ghost *thief) {
    return &sim->world->things[thief->carried - 1];
}

static bool a_theft_is_under_way(const Sim *sim) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++)
        if (sim->ghosts[i].carried) return true;
    return false;
}

// Could no barrier or mover ever come between a find's own place and a spot?
static bool is_never_cut_off(const Sim *sim, uint32_t find, Vec2 at_m) {
    if (!level_has_obstacles(sim->level)) return true;
    WalkMap *map = sim->walk_map;
    walk_map_bar_sweeps(map, sim->level, NULL);
    int home = walk_map_nearest(map, sim->space, sim->level->things.items[find].place.at_m,
                                sim->world->keys);
    if (home >= 0) path_add_goal(sim->paths, home);
    bool joined = path_find(sim->paths, map, walk_map_index(map, at_m), NULL) >= 0 &&
                  spot_is_on_the_way(walk_map_spot(map, at_m));
    walk_map_bar_parts(map, sim->space, sim->level);
    return joined;
}

static void bolt(Ghost *thief) {
    thief->carried = 0;
    ghost_enter(thief, GHOST_FLEEING, BOLT_S);
    thief->cooldown = timer_for_s(REST_S);
}

// The nearest find to the player that is not so near as to be theirs already.
static void choose_prize(const Sim *sim, Ghost *thief) {
    World *world = sim->world;
    const Player *player = ghost_target(sim, thief);
    float least_m = FARTHEST_M;
    for (uint32_t i = 0; i < world->thing_count; i++) {
        const WorldThing *thing = &world->things[i];
        if (!thing_is_find(&sim->level->things.items[i]) || thing->state != THING_PRESENT ||
            thing->stolen || vec2_distance(thing->at_m, player->at_m) >= least_m ||
            level_find_part(sim->level, PART_THING, i) >= 0)
            continue;
        steer_refresh_chase(sim);
        float route_m = steer_route_m(sim, player, thing->at_m);
        if (route_m < NEAREST_M || route_m >= least_m ||
            !walk_map_reaches(sim->walk_map, sim->space, thing->at_m, TUNING.player.reach_m))
            continue;
        least_m = route_m;
        thief->carried = (int32_t)i + 1;
    }
    if (!thief->carried) return;
    thief->mark_m = prize(sim, thief)->at_m;
    world->theft_goal_m = thief->mark_m;
    ghost_enter(thief, GHOST_HUNTING, PATIENCE_S);
}

// Floor a fair way off, which it can get to well before the player.
static Vec2 choose_refuge(const Sim *sim, const Ghost *thief) {
    steer_refresh_chase(sim);
    const FlowField *own = flow_field_to(sim, flow_goal(thief->at_m));
    const FlowField *chase = flow_field_to(sim, ghost_target(sim, thief)->chase);
    Vec2 refuge_m = thief->at_m;
    float best_m = -FLT_MAX, most_m = REFUGE_MAX_M;
    for (int i = 0; i < REFUGE_TRIES; i++) {
        float yaw_rad = rng_between(&sim->world->rng, -PI, PI);
        float away_m = rng_between(&sim->world->rng, 2, most_m);
        int cell = flow_cell(sim->flow_map,
                             vec2_add_scaled(thief->at_m, yaw_to_direction(yaw_rad), away_m));
        Vec2 at_m = flow_cell_centre(sim->flow_map, cell);
        float own_m = own->distance_m[cell];
        float lead_m = chase->distance_m[cell] - own_m;
        float worth_m = 3 * lead_m + min_float(own_m, REFUGE_MIN_M);
        if (own_m > most_m || worth_m <= best_m ||
            !(walk_map_spot(sim->walk_map, at_m) & SPOT_REACHED) ||
            !is_never_cut_off(sim, (uint32_t)thief->carried - 1, at_m))
            continue;
        best_m = worth_m;
        refuge_m = at_m;
    }
    return refuge_m;
}

static void snatch(const Sim *sim, Ghost *thief) {
    WorldThing *thing = prize(sim, thief);
    thing->state = THING_CARRIED;
    thing->stolen = true;
    object_sync_thing(sim, (uint32_t)thief->carried - 1);
    emit(sim, EVENT_GHOST_SNATCHED, thief->id, thief->carried - 1, thing->at_m);
    sim->world->theft_goal_m = choose_refuge(sim, thief);
    ghost_enter(thief, GHOST_FLEEING, FLEE_S);
}

static void drop(const Sim *sim, Ghost *thief) {
    WorldThing *thing = prize(sim, thief);
    thing->state = THING_PRESENT;
    if (is_never_cut_off(sim, (uint32_t)thief->carried - 1, thief->mark_m))
        thing->at_m = thief->mark_m;
    object_sync_thing(sim, (uint32_t)thief->carried - 1);
    emit(sim, EVENT_GHOST_DROPPED, thief->id, thief->carried - 1, thing->at_m);
    thief->carried = 0;
}

static Vec2 go_to_prize(const Sim *sim, Ghost *thief, Target target) {
    Vec2 offset_m = vec2_sub(prize(sim, thief)->at_m, thief->at_m);
    if (vec2_length(offset_m) > TUNING.player.reach_m ||
        !space_line_is_clear(sim->space, thief->at_m, prize(sim, thief)->at_m, BLOCKS_SIGHT))
        return ghost_head(thief, steer_to(sim, thief, sim->world->theft_goal_m),
                          ghost_full_speed_m_s(sim, thief));
    ghost_turn_toward(thief, offset_m);
    if (thief->sees_player && target.distance_m < SHOW_M) {
        ghost_enter(thief, GHOST_SNATCHING, SNATCH_S * difficulty(sim)->windup);
        ghost_report(sim, EVENT_GHOST_NOTICED, thief);
    }
    return (Vec2){0, 0};
}

static Vec2 run_with_prize(const Sim *sim, Ghost *thief, Target target) {
    const uint8_t wanted = SPOT_REACHED | SPOT_ROOMY;
    if ((walk_map_spot(sim->walk_map, thief->at_m) & (wanted | SPOT_LOCKS)) == wanted)
        thief->mark_m = spot_nearest_place(thief->at_m);
    bool caught = thief->lit_ticks >= SECONDS_TO_TICKS(DROP_S) ||
                  (thief->sees_player && target.distance_m < CORNERED_M);
    if (!caught && !timer_done(thief->timer) &&
        vec2_distance(thief->at_m, sim->world->theft_goal_m) > 0.5f)
        return ghost_head(thief, steer_to(sim, thief, sim->world->theft_goal_m),
                          FLEE_M_S * difficulty(sim)->ghost_speed);
    drop(sim, thief);
    if (caught)
        ghost_stagger(sim, thief, ghost_tuning(sim, thief)->staggered_s);
    else
        bolt(thief);
    return (Vec2){0, 0};
}

static bool act(const Sim *sim, Ghost *thief, Target target, Vec2 *wanted_m_s) {
    bool over = timer_done(thief->timer);
    bool too_late = thief->carried && prize(sim, thief)->state == THING_TAKEN;
    switch (thief->state) {
    case GHOST_WANDERING:
        *wanted_m_s =
            ghost_head(thief, steer_wander(sim, thief), ghost_tuning(sim, thief)->wander_m_s);
        if (thief->in_beam)
            bolt(thief);
        else if (ghost_may_think(sim, thief) && timer_done(thief->cooldown) &&
                 !a_theft_is_under_way(sim) && !director_holds_back_crew(sim))
            choose_prize(sim, thief);
        return true;
    case GHOST_HUNTING:
        if (thief->in_beam) {
            bolt(thief);
        } else if (over || too_late) {
            thief->carried = 0;
            ghost_enter(thief, GHOST_WANDERING, 0);
        } else {
            *wanted_m_s = go_to_prize(sim, thief, target);
        }
        return true;
    case GHOST_SNATCHING:
        if (too_late || thief->lit_ticks >= SECONDS_TO_TICKS(DROP_S))
            bolt(thief);
        else if (over)
            snatch(sim, thief);
        return true;
    case GHOST_FLEEING:
        if (thief->carried)
            *wanted_m_s = run_with_prize(sim, thief, target);
        else if (over)
            ghost_enter(thief, GHOST_WANDERING, 0);
        else
            *wanted_m_s = ghost_head(thief, steer_away(sim, thief), FLEE_M_S);
        return true;
    case GHOST_STAGGERED:
        if (over) bolt(thief);
        return true;
    default: return false;
    }
}

static void destroyed(const Sim *sim, Ghost *thief) {
    if (thief->carried && prize(sim, thief)->state == THING_CARRIED) drop(sim, thief);
}

static bool struck(const Sim *sim, Ghost *thief, KillHow how) {
    (void)how;
    destroyed(sim, thief);
    thief->carried = 0;
    return true;
}

// clang-format off
const GhostBehaviour THIEF_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1.4f, .hunt_m_s = 4.6f, .gather_s = 1, .height_m = 1.6f,
            .destroy_s = 1.4f, .heal_s = 6, .beam_slow = 0.8f, .rise_s = 1.2f,
            .staggered_s = 0.7f,
        },
        .steals = true,
        .heft = -0.25f,
    },
    .rest_s = REST_S,
    .act = act,
    .struck = struck,
    .destroyed = destroyed,
};
// clang-format on
