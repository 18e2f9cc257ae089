// The poltergeist: it wears a piece of furniture, which breathes, and from in there hurls the
// pieces round about. The beam or a hand shakes it out, and it runs for another. When it has thrown
// enough, or there is nothing left to throw, it bursts out and strikes like any other. Its `lair`
// is what it wears, its `focus` what it is running for, and its `mode` counts its throws.
#include "sim/fight/hazard.h"
#include "sim/fight/hazard_queries.h"
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/lair.h"
#include "sim/ghosts/spawn.h"
#include "sim/ghosts/steering.h"
#include "sim/rules/props.h"
#include "sim/use/search.h"

#define NEAREST_M 5.0f   // from the player, of a piece to wear
#define FARTHEST_M 20.0f //
#define DASH_M 10.0f     // the farthest that it will run to one
#define WHIM_M 5.0f      // what chance adds to a piece's distance
#define PATIENCE_S 20.0f // then it moves on, if the player has gone another way
#define FLEE_M_S 3.9f
#define FLEE_S 5.0f
#define WATCH_M 8.5f     // it throws at a player who is this near
#define GRASP_M 6.0f     // anything that is this near itself
#define ELBOW_M 2.0f     // and not right beside the player, who must see it coming
#define LEAD_S 0.9f      // where they will be by then
#define THROW_GAP_S 2.6f //
enum { MOST_THROWS = 3 };

static bool is_within(const Prop *prop, float half_size_m, float least_height_m, float height_m) {
    return max_float(prop->half_size_m.x, prop->half_size_m.y) <= half_size_m &&
           prop->height_m >= least_height_m && prop->height_m <= height_m && !prop->blocks_sight;
}

// Only what answers to Use, so that it can always be shaken.
static bool fits_to_wear(const Prop *prop) {
    return (prop->use == USE_SEARCH || prop->use == USE_PLAY) && is_within(prop, 1.1f, 0.55f, 2.5f);
}

static bool fits_to_throw(const Prop *prop) {
    bool plain = prop->use == USE_NONE && prop->shape != SHAPE_NONE && prop->half_size_m.x > 0.2f;
    return (plain || prop->use == USE_SEARCH || prop->use == USE_PLAY) &&
           is_within(prop, 0.65f, 0.35f, 1.45f);
}

// This is the costly test, so it comes last. A page may give its directions by a landmark.
static bool can_be_spared(const Sim *sim, uint32_t index) {
    const PropInfo *info = prop_info(sim->level->props.items[index].model);
    return !(info && info->landmark.name) && !prop_has(sim, index, PROP_GONE) &&
           lair_is_free(sim, (int32_t)index + 1) && !stash_holds(sim, index) &&
           prop_is_loose(sim->level, index);
}

// Each of these gives 1 + the index of a prop, or 0.

static int32_t choose_disguise(const Sim *sim, const Ghost *ghost, Target target, bool unseen) {
    steer_refresh_chase(sim);
    int32_t chosen = 0;
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < sim->level->props.count; i++) {
        const Prop *prop = &sim->level->props.items[i];
        Vec2 at_m = prop->place.at_m;
        float from_player_m = vec2_distance(at_m, target.player->at_m);
        if (!fits_to_wear(prop) || from_player_m < NEAREST_M || from_player_m > FARTHEST_M)
            continue;
        float way_m =
            unseen ? steer_route_m(sim, target.player, at_m) : vec2_distance(at_m, ghost->at_m);
        if (way_m > (unseen ? FARTHEST_M : DASH_M)) continue;
        float cost_m = way_m + (unseen ? WHIM_M * rng_unit(&sim->world->rng) : 0);
        if (cost_m >= least_m || !flow_has_room(sim->space, at_m) ||
            (unseen ? !place_is_unseen(sim, at_m)
                    : !flow_line_is_clear(sim->space, ghost->at_m, at_m)) ||
            !can_be_spared(sim, i))
            continue;
        least_m = cost_m;
        chosen = (int32_t)i + 1;
    }
    return chosen;
}

// Rather one in front of the player than one behind.
static int32_t choose_missile(const Sim *sim, const Ghost *ghost, Target target) {
    int32_t chosen = 0;
    float best = -FLT_MAX;
    for (uint32_t i = 0; i < sim->level->props.count; i++) {
        const Prop *prop = &sim->level->props.items[i];
        if (vec2_distance(prop->place.at_m, ghost->at_m) > GRASP_M || !fits_to_throw(prop))
            continue;
        Vec2 offset_m = vec2_sub(prop->place.at_m, target.player->at_m);
        float worth = vec2_dot(vec2_normalize(offset_m), yaw_to_direction(target.player->yaw_rad));
        if (worth <= best || vec2_length(offset_m) < ELBOW_M ||
            !space_line_is_clear(sim->space, target.player->at_m, prop->place.at_m, BLOCKS_SIGHT) ||
            !can_be_spared(sim, i))
            continue;
        best = worth;
        chosen = (int32_t)i + 1;
    }
    return chosen;
}

static Vec2 place_of_m(const Sim *sim, int32_t prop) {
    return sim->level->props.items[prop - 1].place.at_m;
}

static void put_on(const Sim *sim, Ghost *ghost, int32_t prop) {
    ghost->lair = prop;
    ghost->focus = ghost->mode = 0;
    ghost->sent = ghost->noticed = false;
    ghost_put(sim, ghost, place_of_m(sim, prop));
    lair_slip_in(sim, ghost);
}

static bool slip_away(const Sim *sim, Ghost *ghost, Target target) {
    if (target.distance_m < NEAREST_M || !place_is_unseen(sim, ghost->at_m)) return false;
    int32_t prop = choose_disguise(sim, ghost, target, true);
    if (prop) put_on(sim, ghost, prop);
    return prop != 0;
}

static bool run_for_cover(const Sim *sim, Ghost *ghost, Target target) {
    ghost->focus = choose_disguise(sim, ghost, target, false);
    if (ghost->focus) ghost_enter(ghost, GHOST_FLEEING, FLEE_S);
    return ghost->focus != 0;
}

static Vec2 run(const Sim *sim, Ghost *ghost) {
    Vec2 offset_m = vec2_sub(place_of_m(sim, ghost->focus), ghost->at_m);
    bool there = vec2_length(offset_m) < 0.3f;
    if (there && can_be_spared(sim, (uint32_t)ghost->focus - 1)) {
        put_on(sim, ghost, ghost->focus);
    } else if (there || timer_done(ghost->timer)) {
        ghost->focus = 0;
        ghost_enter(ghost, GHOST_HUNTING, 0);
    }
    return ghost_head(ghost, vec2_normalize(offset_m), FLEE_M_S * difficulty(sim)->ghost_speed);
}

static bool is_being_shaken(const Sim *sim, const Ghost *ghost) {
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        Act act = sim->world->players[i].use.act;
        if (act.kind == ACT_PROP && act.index == ghost->lair - 1) return true;
    }
    return false;
}

static void attack(const Sim *sim, Ghost *ghost, Target target) {
    int32_t missile = ghost->mode < MOST_THROWS ? choose_missile(sim, ghost, target) : 0;
    if (!missile) {
        if (ghost->mode || target.distance_m < TUNING.lair.stir_m) lair_stir(sim, ghost);
        return;
    }
    Vec2 goal_m = steer_place_ahead(sim, target.player, LEAD_S);
    if (!hazard_throw_prop(sim, ghost, (uint32_t)missile - 1, goal_m)) return;
    ghost_report(sim, EVENT_GHOST_CASTING, ghost);
    ghost->mode++;
    ghost->cooldown = timer_for_s(THROW_GAP_S * difficulty(sim)->windup);
}

static void lie_in_wait(const Sim *sim, Ghost *ghost, Target target) {
    if (!ghost_may_think(sim, ghost)) return;
    if (ghost->sees_player && target.distance_m < WATCH_M) {
        if (timer_done(ghost->cooldown) && director_allows_attack(sim, target.player) &&
            !director_holds_back_crew(sim))
            attack(sim, ghost, target);
    } else if (timer_done(ghost->timer) && !slip_away(sim, ghost, target)) {
        ghost->timer = timer_for_s(PATIENCE_S / 4);
    }
}

static bool act(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s) {
    bool over = timer_done(ghost->timer);
    if (ghost->state != GHOST_FLEEING) ghost->focus = 0;
    switch (ghost->state) {
    case GHOST_WANDERING:
        if (!ghost_may_think(sim, ghost) || !timer_done(ghost->cooldown)) return false;
        // With no furniture about, it hunts at the peak of each wave.
        ghost->sent |= sim->world->director.pressure == PRESSURE_PEAK;
        return slip_away(sim, ghost, target);
    case GHOST_HUNTING:
        return ghost_may_think(sim, ghost) && !ghost->sees_player && slip_away(sim, ghost, target);
    case GHOST_RISING: return over && ghost->sent && run_for_cover(sim, ghost, target);
    case GHOST_RECOVERING:
    case GHOST_STAGGERED: return over && run_for_cover(sim, ghost, target);
    case GHOST_FLEEING: *wanted_m_s = run(sim, ghost); return true;
    case GHOST_LURKING:
    case GHOST_STIRRING:
        if (is_being_shaken(sim, ghost) ||
            ghost->lit_ticks >= SECONDS_TO_TICKS(TUNING.lair.flush_s))
            lair_emerge(sim, ghost, target, true);
        else if (ghost->state == GHOST_LURKING)
            lie_in_wait(sim, ghost, target);
        else if (over)
            lair_emerge(sim, ghost, target, false);
        return true;
    default: return lair_act(sim, ghost, target, PATIENCE_S);
    }
}

static bool is_guarded(const Sim *sim, const Ghost *ghost) {
    (void)sim;
    return ghost->state == GHOST_HIDING;
}

// clang-format off
const GhostBehaviour POLTERGEIST_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1.2f, .hunt_m_s = 4, .gather_s = 2, .height_m = 2,
            .destroy_s = 2.6f, .heal_s = 10, .beam_slow = 0.8f, .recoil_m_s = 0.6f,
            .attack_at_m = 1.9f, .rise_s = 1.2f, .windup_s = 0.8f, .lunge_s = 0.4f,
            .lunge_m_s = 8, .recover_s = 0.8f, .staggered_s = 0.9f,
        },
        .heft = -0.15f,
        .moves_furniture = true,
    },
    .rest_s = 20,
    .act = act,
    .is_guarded = is_guarded,
};
// clang-format on
