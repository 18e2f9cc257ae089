// The lurker: it lies in wait, in a picture or under the sand, near something that the player has
// yet to fetch. After one attack it runs, to hide again. It goes from lair to lair only unseen.
// Where there is neither picture nor sand, it hunts at the peak of each wave.
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/lair.h"
#include "sim/ghosts/spawn.h"
#include "sim/ghosts/steering.h"
#include "sim/rules/things.h"

#define NEAREST_M 7.0f   // from the player, of a new lair
#define FARTHEST_M 24.0f //
#define PATIENCE_S 20.0f // then it moves on, if the player has gone another way
#define FLEE_M_S 3.9f
#define FLEE_S 4.0f // after its attack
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
    float least_m = FARTHEST_M;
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

static void consider(const Sim *sim, const Player *player, int32_t lair, Vec2 at_m, Choice *best) {
    float distance_m = vec2_distance(at_m, player->at_m);
    if (distance_m < NEAREST_M || distance_m > FARTHEST_M) return;
    float route_m = steer_route_m(sim, player, at_m);
    if (route_m > FARTHEST_M) return;
    float cost_m =
        distance_to_bait_m(sim, at_m) + route_m / 2 + WHIM_M * rng_unit(&sim->world->rng);
    if (cost_m < best->cost_m && place_is_unseen(sim, at_m) &&
        walk_map_reaches(sim->walk_map, sim->space, at_m, TUNING.player.reach_m))
        *best = (Choice){lair, at_m, cost_m};
}

static void consider_sand(const Sim *sim, const Player *player, Choice *best) {
    World *world = sim->world;
    const uint8_t wanted = SPOT_SAND | SPOT_ROOMY | SPOT_REACHED;
    for (int i = 0; i < SAND_TRIES; i++) {
        uint32_t thing = rng_below(&world->rng, world->thing_count);
        float yaw_rad = rng_between(&world->rng, -PI, PI);
        bool baited = is_bait(sim, thing);
        Vec2 at_m =
            vec2_add_scaled(baited ? world->things[thing].at_m : player->at_m,
                            yaw_to_direction(yaw_rad), baited ? BAIT_M : NEAREST_M + BAIT_M);
        if ((walk_map_spot(sim->walk_map, at_m) & wanted) == wanted)
            consider(sim, player, 0, spot_nearest_place(at_m), best);
    }
}

static bool try_to_hide(const Sim *sim, Ghost *lurker) {
    steer_refresh_chase(sim);
    const Player *player = ghost_target(sim, lurker);
    Choice best = {.cost_m = FLT_MAX};
    for (uint32_t i = 0; i < sim->lair_count; i++)
        if (lair_is_free(sim, sim->lairs[i]))
            consider(sim, player, sim->lairs[i], lair_mouth_m(sim->level, sim->lairs[i]), &best);
    consider_sand(sim, player, &best);
    if (best.cost_m == FLT_MAX) return false;
    lurker->lair = best.lair;
    if (best.lair)
        lair_move_to(sim, lurker, best.lair);
    else
        ghost_put(sim, lurker, best.at_m);
    lair_slip_in(sim, lurker);
    return true;
}

// For one that a script has raised beside a picture or on sand.
static bool hide_where_it_is(const Sim *sim, Ghost *lurker) {
    for (uint32_t i = 0; i < sim->lair_count && !lurker->lair; i++)
        if (vec2_distance(lair_mouth_m(sim->level, sim->lairs[i]), lurker->at_m) < BESIDE_M &&
            lair_is_free(sim, sim->lairs[i]))
            lair_move_to(sim, lurker, sim->lairs[i]);
    if (!lurker->lair && !(walk_map_spot(sim->walk_map, lurker->at_m) & SPOT_SAND)) return false;
    lair_slip_in(sim, lurker);
    return true;
}

static bool may_slip_away(const Sim *sim, const Ghost *lurker, Target target) {
    return ghost_may_think(sim, lurker) && target.distance_m > NEAREST_M &&
           place_is_unseen(sim, lurker->at_m);
}

static bool is_guarded(const Sim *sim, const Ghost *lurker) {
    (void)sim;
    return lurker->state == GHOST_HIDING;
}

static bool act(const Sim *sim, Ghost *lurker, Target target, Vec2 *wanted_m_s) {
    bool over = timer_done(lurker->timer);
    switch (lurker->state) {
    case GHOST_WANDERING:
        if (lurker->sent && hide_where_it_is(sim, lurker)) return true;
        if (!timer_done(lurker->cooldown) || !may_slip_away(sim, lurker, target)) return false;
        if (try_to_hide(sim, lurker)) return true;
        lurker->sent = sim->world->director.pressure == PRESSURE_PEAK;
        return false;
    case GHOST_LURKING:
        if (over && may_slip_away(sim, lurker, target) && !try_to_hide(sim, lurker))
            lurker->timer = timer_for_s(PATIENCE_S / 4);
        break;
    case GHOST_RECOVERING:
        if (over) ghost_enter(lurker, GHOST_FLEEING, FLEE_S);
        return over;
    case GHOST_FLEEING:
        *wanted_m_s = ghost_head(lurker, steer_away(sim, lurker), FLEE_M_S);
        if (!over) return true;
        ghost_enter(lurker, GHOST_WANDERING, 0);
        lurker->sent = lurker->noticed = false;
        return true;
    default: break;
    }
    return lair_act(sim, lurker, target, PATIENCE_S);
}

// clang-format off
const GhostBehaviour LURKER_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1, .hunt_m_s = 4.6f, .gather_s = 1.5f, .height_m = 2.2f,
            .destroy_s = 1.8f, .heal_s = 6, .beam_slow = 0.9f, .recoil_m_s = 0.5f,
            .attack_at_m = 2.2f, .rise_s = 1.4f, .windup_s = 0.65f, .lunge_s = 0.4f,
            .lunge_m_s = 9, .recover_s = 0.8f, .staggered_s = 0.9f,
        },
    },
    .act = act,
    .is_guarded = is_guarded,
};
// clang-format on
