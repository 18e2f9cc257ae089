// The lurker: it lies in wait, in a picture or under the sand, near something that the player has
// yet to fetch. After one attack it runs, to hide again. It goes from lair to lair only unseen.
// Where there is neither picture nor sand, it hunts at the peak of each wave.
#include "sim/ghosts.h"

enum { SAND_TRIES = 24 };
#define BAIT_M 4.0f // from its bait, of a lair in the sand
#define BESIDE_M 1.5f
#define WHIM_M 6.0f // what chance adds to a lair's distance from the bait

static bool is_bait(const Sim *sim, uint32_t index) {
    const Thing *thing = &sim->level->things.items[index];
    const WorldThing *now = &sim->world->things[index];
    if (thing->kind == THING_EXIT) return !now->locked;
    return now->state != THING_TAKEN && (thing_is_find(thing) || thing->kind == THING_KEY);
}

static float distance_to_bait_m(const Sim *sim, Vec2 at_m) {
    float least_m = TUNING.lair.farthest_m;
    for (uint32_t i = 0; i < sim->world->thing_count; i++)
        if (is_bait(sim, i))
            least_m = min_float(least_m, vec2_distance(at_m, sim->world->things[i].at_m));
    return least_m;
}

typedef struct {
    int32_t lair;
    Vec2 at_m;
    float cost_m;
} Choice;

static void consider(const Sim *sim, int32_t lair, Vec2 at_m, Choice *best) {
    World *world = sim->world;
    float distance_m = vec2_distance(at_m, world->player.at_m);
    if (distance_m < TUNING.lair.nearest_m || distance_m > TUNING.lair.farthest_m) return;
    float route_m = steer_route_m(world, at_m);
    if (route_m > TUNING.lair.farthest_m) return;
    float cost_m = distance_to_bait_m(sim, at_m) + route_m / 2 + WHIM_M * rng_unit(&world->rng);
    if (cost_m < best->cost_m && place_is_unseen(world, at_m) &&
        walk_map_reaches(&world->walk_map, &world->space, at_m, TUNING.player.reach_m))
        *best = (Choice){lair, at_m, cost_m};
}

static void consider_sand(const Sim *sim, Choice *best) {
    World *world = sim->world;
    const uint8_t wanted = SPOT_SAND | SPOT_ROOMY | SPOT_REACHED;
    for (int i = 0; i < SAND_TRIES; i++) {
        uint32_t thing = rng_below(&world->rng, world->thing_count);
        float yaw_rad = rng_between(&world->rng, -PI, PI);
        bool baited = is_bait(sim, thing);
        Vec2 at_m = vec2_add_scaled(baited ? world->things[thing].at_m : world->player.at_m,
                                    yaw_to_direction(yaw_rad),
                                    baited ? BAIT_M : TUNING.lair.nearest_m + BAIT_M);
        if ((walk_map_spot(&world->walk_map, at_m) & wanted) == wanted)
            consider(sim, 0, spot_nearest_place(at_m), best);
    }
}

static bool try_to_hide(const Sim *sim, Ghost *lurker) {
    World *world = sim->world;
    steer_refresh_chase(world);
    Choice best = {.cost_m = FLT_MAX};
    for (uint32_t i = 0; i < world->lair_count; i++)
        if (lair_is_free(world, world->lairs[i]))
            consider(sim, world->lairs[i], lair_mouth_m(sim->level, world->lairs[i]), &best);
    consider_sand(sim, &best);
    if (best.cost_m == FLT_MAX) return false;
    lurker->lair = best.lair;
    if (best.lair)
        lair_move_to(sim, lurker, best.lair);
    else
        ghost_put(world, lurker, best.at_m);
    lair_slip_in(sim, lurker);
    return true;
}

// For one that a script has raised beside a picture or on sand.
static bool hide_where_it_is(const Sim *sim, Ghost *lurker) {
    const World *world = sim->world;
    for (uint32_t i = 0; i < world->lair_count && !lurker->lair; i++)
        if (vec2_distance(lair_mouth_m(sim->level, world->lairs[i]), lurker->at_m) < BESIDE_M &&
            lair_is_free(world, world->lairs[i]))
            lair_move_to(sim, lurker, world->lairs[i]);
    if (!lurker->lair && !(walk_map_spot(&world->walk_map, lurker->at_m) & SPOT_SAND)) return false;
    lair_slip_in(sim, lurker);
    return true;
}

static bool may_slip_away(const World *world, const Ghost *lurker, Target target) {
    return ghost_may_think(world, lurker) && target.distance_m > TUNING.lair.nearest_m &&
           place_is_unseen(world, lurker->at_m);
}

bool lurker_is_guarded(const World *world, const Ghost *lurker) {
    (void)world;
    return lurker->state == GHOST_HIDING;
}

bool lurker_act(const Sim *sim, Ghost *lurker, Target target, Vec2 *wanted_m_s) {
    const World *world = sim->world;
    bool over = timer_done(lurker->timer);
    switch (lurker->state) {
    case GHOST_WANDERING:
        if (lurker->sent && hide_where_it_is(sim, lurker)) return true;
        if (!timer_done(lurker->cooldown) || !may_slip_away(world, lurker, target)) return false;
        if (try_to_hide(sim, lurker)) return true;
        lurker->sent = world->director.pressure == PRESSURE_PEAK;
        return false;
    case GHOST_LURKING:
        if (over && may_slip_away(world, lurker, target) && !try_to_hide(sim, lurker))
            lurker->timer = timer_for_s(TUNING.lair.patience_s / 4);
        break;
    case GHOST_RECOVERING:
        if (over) ghost_enter(lurker, GHOST_FLEEING, TUNING.lair.flee_s);
        return over;
    case GHOST_FLEEING:
        *wanted_m_s = ghost_head(lurker, steer_away(sim, lurker), TUNING.theft.flee_m_s);
        if (!over) return true;
        ghost_enter(lurker, GHOST_WANDERING, 0);
        lurker->sent = lurker->noticed = false;
        return true;
    default: break;
    }
    return lair_act(sim, lurker, target, TUNING.lair.patience_s);
}
