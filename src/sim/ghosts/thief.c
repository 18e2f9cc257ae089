// The thief: it never strikes. It runs ahead to a find that the player is nearing, waits to be
// seen, snatches it and makes off. Beamed, cornered or tired, it drops the find on the last floor
// that it passed and the player can walk to. No find is stolen twice, and keys never are.
#include "sim/ghosts.h"

enum { REFUGE_TRIES = 48 };
#define BOLT_S 3.0f // of running, with nothing in its hands

static WorldThing *prize(World *world, const Ghost *thief) {
    return &world->things[thief->carried - 1];
}

static void head_for(World *world, Vec2 goal_m) {
    flow_spread(&world->errand, &world->flow_map, &world->space, goal_m);
}

static bool a_theft_is_under_way(const World *world) {
    for (uint32_t i = 0; i < world->slot_count; i++)
        if (world->ghosts[i].carried) return true;
    return false;
}

static void bolt(Ghost *thief) {
    thief->carried = 0;
    ghost_enter(thief, GHOST_FLEEING, BOLT_S);
    thief->cooldown = timer_for_s(TUNING.theft.rest_s);
}

// The nearest find to the player that is not so near as to be theirs already.
static void choose_prize(const Sim *sim, Ghost *thief) {
    World *world = sim->world;
    float least_m = TUNING.theft.farthest_m;
    for (uint32_t i = 0; i < world->thing_count; i++) {
        const WorldThing *thing = &world->things[i];
        if (!thing_is_find(&sim->level->things.items[i]) || thing->state != THING_PRESENT ||
            thing->stolen || vec2_distance(thing->at_m, world->player.at_m) >= least_m)
            continue;
        steer_refresh_chase(world);
        float route_m = steer_route_m(world, thing->at_m);
        if (route_m < TUNING.theft.nearest_m || route_m >= least_m ||
            !walk_map_reaches(&world->walk_map, &world->space, thing->at_m, TUNING.player.reach_m))
            continue;
        least_m = route_m;
        thief->carried = (int32_t)i + 1;
    }
    if (!thief->carried) return;
    thief->mark_m = prize(world, thief)->at_m;
    head_for(world, thief->mark_m);
    ghost_enter(thief, GHOST_HUNTING, TUNING.theft.patience_s);
}

// Floor a fair way off, which it can get to well before the player.
static Vec2 choose_refuge(World *world, const Ghost *thief) {
    steer_refresh_chase(world);
    head_for(world, thief->at_m);
    Vec2 refuge_m = thief->at_m;
    float best_m = -FLT_MAX, most_m = TUNING.theft.refuge_max_m;
    for (int i = 0; i < REFUGE_TRIES; i++) {
        float yaw_rad = rng_between(&world->rng, -PI, PI);
        float away_m = rng_between(&world->rng, 2, most_m);
        int cell = flow_cell(&world->flow_map,
                             vec2_add_scaled(thief->at_m, yaw_to_direction(yaw_rad), away_m));
        Vec2 at_m = flow_cell_centre(&world->flow_map, cell);
        float own_m = world->errand.distance_m[cell];
        float lead_m = world->chase.distance_m[cell] - own_m;
        float worth_m = 3 * lead_m + min_float(own_m, TUNING.theft.refuge_min_m);
        if (own_m > most_m || worth_m <= best_m ||
            !(walk_map_spot(&world->walk_map, at_m) & SPOT_REACHED))
            continue;
        best_m = worth_m;
        refuge_m = at_m;
    }
    return refuge_m;
}

static void snatch(const Sim *sim, Ghost *thief) {
    World *world = sim->world;
    WorldThing *thing = prize(world, thief);
    thing->state = THING_CARRIED;
    thing->stolen = true;
    grid_remove(&world->space.grid, FIRST_THING_OBJECT + (uint32_t)thief->carried - 1);
    emit(sim, EVENT_THIEF_SNATCHED, thief->id, thief->carried - 1, thing->at_m);
    head_for(world, choose_refuge(world, thief));
    ghost_enter(thief, GHOST_FLEEING, TUNING.theft.flee_s);
}

static void drop(const Sim *sim, Ghost *thief) {
    World *world = sim->world;
    WorldThing *thing = prize(world, thief);
    thing->state = THING_PRESENT;
    thing->at_m = thief->mark_m;
    object_place(world, FIRST_THING_OBJECT + (uint32_t)thief->carried - 1, OBJECT_PICKUP,
                 thing->at_m);
    emit(sim, EVENT_THIEF_DROPPED, thief->id, thief->carried - 1, thing->at_m);
    thief->carried = 0;
}

static Vec2 go_to_prize(const Sim *sim, Ghost *thief, Target target) {
    World *world = sim->world;
    Vec2 offset_m = vec2_sub(prize(world, thief)->at_m, thief->at_m);
    if (vec2_length(offset_m) > TUNING.player.reach_m ||
        !space_line_is_clear(&world->space, thief->at_m, prize(world, thief)->at_m, BLOCKS_SIGHT))
        return ghost_head(thief, steer_errand(sim, thief), ghost_full_speed_m_s(world, thief));
    ghost_turn_toward(thief, offset_m);
    if (thief->sees_player && target.distance_m < TUNING.theft.show_m) {
        ghost_enter(thief, GHOST_SNATCHING, TUNING.theft.snatch_s * difficulty(world)->windup);
        ghost_report(sim, EVENT_GHOST_NOTICED, thief);
    }
    return (Vec2){0, 0};
}

static Vec2 run_with_prize(const Sim *sim, Ghost *thief, Target target) {
    World *world = sim->world;
    const uint8_t wanted = SPOT_REACHED | SPOT_ROOMY;
    if ((walk_map_spot(&world->walk_map, thief->at_m) & (wanted | SPOT_LOCKS)) == wanted)
        thief->mark_m = spot_nearest_place(thief->at_m);
    bool caught = thief->lit_ticks >= SECONDS_TO_TICKS(TUNING.theft.drop_s) ||
                  (thief->sees_player && target.distance_m < TUNING.theft.cornered_m);
    if (!caught && !timer_done(thief->timer) &&
        vec2_distance(thief->at_m, world->errand.goal_m) > 0.5f)
        return ghost_head(thief, steer_errand(sim, thief),
                          TUNING.theft.flee_m_s * difficulty(world)->ghost_speed);
    drop(sim, thief);
    if (caught)
        ghost_stagger(sim, thief, TUNING.thief.staggered_s);
    else
        bolt(thief);
    return (Vec2){0, 0};
}

bool thief_act(const Sim *sim, Ghost *thief, Target target, Vec2 *wanted_m_s) {
    World *world = sim->world;
    bool over = timer_done(thief->timer);
    bool too_late = thief->carried && prize(world, thief)->state == THING_TAKEN;
    switch (thief->state) {
    case GHOST_WANDERING:
        *wanted_m_s = ghost_head(thief, steer_wander(sim, thief), TUNING.thief.wander_m_s);
        if (thief->in_beam)
            bolt(thief);
        else if (ghost_may_think(world, thief) && timer_done(thief->cooldown) &&
                 !a_theft_is_under_way(world) && !director_holds_back_crew(world))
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
        if (too_late || thief->lit_ticks >= SECONDS_TO_TICKS(TUNING.theft.drop_s))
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
            *wanted_m_s = ghost_head(thief, steer_away(sim, thief), TUNING.theft.flee_m_s);
        return true;
    case GHOST_STAGGERED:
        if (over) bolt(thief);
        return true;
    default: return false;
    }
}

void thief_destroyed(const Sim *sim, Ghost *thief) {
    if (thief->carried && prize(sim->world, thief)->state == THING_CARRIED) drop(sim, thief);
    spawn_replace(sim, thief);
}
