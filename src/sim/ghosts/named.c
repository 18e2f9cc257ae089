#include "sim/ghosts/named.h"

#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/spawn.h"
#include "sim/ghosts/steering.h"
#include "sim/logic/parts.h"

#define STROLL_M_S 1.8f
#define LOST_S 40.0f // then it makes do with wherever it has got to
#define ARRIVED_M 0.2f
#define SETTLE_PER_S 3.0f
#define AT_HAND_M 1.5f
#define TRICK_S 0.8f // at its spoilt post, before it finds what has been done
#define WATCHED_M 10.0f
#define WATCHED_COS 0.8f
#define UNWATCHED_S 60.0f
#define SWAT_M 2.4f
#define SWAT_GAP_S 3.0f

_Static_assert(LEVEL_MAX_GHOSTS + LEVEL_MAX_CREW + 2 <= MAX_GHOSTS,
               "each needs a slot, as do the two bosses");

// Its `mode`: where it is, or is going.
enum { AT_POST, AWAY };

void named_start(const Sim *sim) {
    for (uint32_t i = 0; i < sim->level->parts.count; i++) {
        const Part *part = &sim->level->parts.items[i];
        Ghost *ghost =
            part->kind == PART_CREW ? spawn_extra(sim, part->mode, part->place.at_m) : NULL;
        if (!ghost) continue;
        ghost->part = (int32_t)i + 1;
        ghost->yaw_rad = angle_wrap(part->place.yaw_rad);
        if (flow_has_room(sim->space, part->place.at_m)) ghost_put(sim, ghost, part->place.at_m);
        ghost->mark_m = ghost->at_m;
        ghost_enter(ghost, GHOST_BUSY, CREW_BUSY_S);
    }
}

static void rouse(const Sim *sim, Ghost *ghost, GhostState state, float seconds) {
    sim->world->parts[ghost->part - 1].shown.step = 1;
    ghost->mode = 0;
    ghost->noticed = ghost->sent = true;
    ghost_enter(ghost, state, seconds);
}

static Vec2 goal_of(const Ghost *ghost, const Part *part) {
    return ghost->mode == AWAY ? part->to_m : ghost->mark_m;
}

// On its errand it attends to the nearest solid prop, or with none at hand to its audience.
static Vec2 facing_at_goal(const Sim *sim, const Ghost *ghost, const Part *part, Target target) {
    if (ghost->mode != AWAY) return yaw_to_direction(part->place.yaw_rad);
    Vec2 facing = target.toward;
    float nearest_m = AT_HAND_M;
    for (uint32_t i = 0; i < sim->level->props.count; i++) {
        const Prop *prop = &sim->level->props.items[i];
        float distance_m = vec2_distance(prop->place.at_m, part->to_m);
        if (prop->shape == SHAPE_NONE || distance_m >= nearest_m) continue;
        nearest_m = distance_m;
        facing = vec2_normalize(vec2_sub(prop->place.at_m, part->to_m));
    }
    return facing;
}

static Vec2 stroll(const Sim *sim, Ghost *ghost, const Part *part) {
    Vec2 goal_m = goal_of(ghost, part);
    if (vec2_distance(ghost->at_m, goal_m) > ARRIVED_M && !timer_done(ghost->timer))
        return ghost_head(ghost, steer_to(sim, ghost, goal_m), STROLL_M_S);
    ghost_enter(ghost, GHOST_BUSY, CREW_BUSY_S);
    return (Vec2){0, 0};
}

// The part's `progress` follows the stagger, so that all who watch see the same moment of it.
static void be_undone(const Sim *sim, Ghost *ghost) {
    bool goes_on = ghost->state == GHOST_STAGGERED && !timer_done(ghost->timer);
    sim->world->parts[ghost->part - 1].shown.progress =
        goes_on ? max_float(timer_progress(ghost->timer), TICK_S / CREW_UNDONE_S) : 1;
}

static bool is_watched(const Ghost *ghost, Target target) {
    return ghost->sees_player && target.distance_m < WATCHED_M &&
           -vec2_dot(target.toward, yaw_to_direction(target.player->yaw_rad)) > WATCHED_COS;
}

static Vec2 be_busy(const Sim *sim, Ghost *ghost, const Part *part, Target target, bool doomed) {
    ghost_turn_toward(ghost, facing_at_goal(sim, ghost, part, target));
    // Its undoing is the reward, so it waits a good while for someone to look.
    int32_t *tricked_ticks = &sim->world->parts[ghost->part - 1].memory;
    if (doomed && ++*tricked_ticks > SECONDS_TO_TICKS(TRICK_S) &&
        (is_watched(ghost, target) || *tricked_ticks > SECONDS_TO_TICKS(UNWATCHED_S))) {
        ghost->yaw_rad = direction_to_yaw(target.toward);
        rouse(sim, ghost, GHOST_STAGGERED, CREW_UNDONE_S);
        be_undone(sim, ghost);
        ghost_report(sim, EVENT_GHOST_ROUSED, ghost);
    } else if (doomed && timer_done(ghost->timer)) {
        ghost_enter(ghost, GHOST_BUSY, CREW_BUSY_S);
    } else if (timer_done(ghost->timer)) {
        bool has_errand = vec2_distance(part->to_m, part->place.at_m) > ARRIVED_M;
        ghost->mode = ghost->mode == AT_POST && has_errand ? AWAY : AT_POST;
        ghost_enter(ghost, GHOST_WANDERING, LOST_S);
    } else {
        // It settles on the very spot, where its tools meet the props.
        Vec2 short_m = vec2_sub(goal_of(ghost, part), ghost->at_m);
        if (vec2_length(short_m) < 2 * ARRIVED_M) return vec2_scale(short_m, SETTLE_PER_S);
    }
    return (Vec2){0, 0};
}

static bool swat(const Sim *sim, Ghost *ghost, Target target) {
    float windup_s = ghost_tuning(sim, ghost)->windup_s;
    if (windup_s == 0 || !ghost->sees_player || target.distance_m > SWAT_M ||
        !timer_done(ghost->cooldown) || !director_allows_attack(sim, target.player))
        return false;
    sim->world->attackers++;
    ghost_enter(ghost, GHOST_WINDING_UP, windup_s * difficulty(sim)->windup);
    ghost_report(sim, EVENT_GHOST_WINDUP, ghost);
    return true;
}

bool named_act(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s) {
    const Part *part = &sim->level->parts.items[ghost->part - 1];
    if (ghost_is_being_undone(sim, ghost)) {
        be_undone(sim, ghost);
        return true;
    }
    int32_t *tricked = &sim->world->parts[ghost->part - 1].memory;
    if (!*tricked) *tricked = part->when && signal_is_on(sim, part->when);
    // With no riddle, it is enough to disturb it.
    if (!part->when && (ghost->blocking || ghost->state == GHOST_RECOVERING)) {
        rouse(sim, ghost, GHOST_HUNTING, 0);
        return true;
    }
    bool doomed = *tricked && ghost->mode == AT_POST;
    switch (ghost->state) {
    case GHOST_WANDERING:
        if (!swat(sim, ghost, target)) *wanted_m_s = stroll(sim, ghost, part);
        return true;
    case GHOST_BUSY:
        if (doomed || !swat(sim, ghost, target))
            *wanted_m_s = be_busy(sim, ghost, part, target, doomed);
        return true;
    case GHOST_HUNTING: // it has had its swat
        ghost->cooldown = timer_for_s(SWAT_GAP_S);
        ghost_enter(ghost, GHOST_WANDERING, LOST_S);
        return true;
    default: return false;
    }
}

void named_defeat(const Sim *sim, Ghost *ghost) {
    if (ghost_is_being_undone(sim, ghost)) sim->world->parts[ghost->part - 1].shown.progress = 1;
    part_set(sim, (uint32_t)ghost->part - 1, true);
    *ghost = (Ghost){0};
}
