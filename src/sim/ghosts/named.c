#include "sim/ghosts/named.h"

#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/spawn.h"
#include "sim/ghosts/steering.h"
#include "sim/logic/parts.h"

#define STROLL_M_S 1.8f
#define LOST_S 40.0f // then it makes do with wherever it has got to
#define ARRIVED_M 0.2f
#define HABIT_S 5.0f
#define TRICK_S 1.7f // into its habit, it finds what has been done
#define UNDONE_S 3.0f
#define SWAT_M 2.4f
#define SWAT_GAP_S 3.0f

_Static_assert(LEVEL_MAX_GHOSTS + LEVEL_MAX_CREW + 2 <= MAX_GHOSTS,
               "each needs a slot, as do the two bosses");

// Its `mode`: where it is, or is going.
enum { AT_POST, AWAY, AT_SPOILT_POST };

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
        ghost_enter(ghost, GHOST_BUSY, HABIT_S);
    }
}

static void rouse(const Sim *sim, Ghost *ghost, GhostState state, float seconds) {
    sim->world->parts[ghost->part - 1].shown.step = 1;
    ghost->mode = 0;
    ghost->noticed = ghost->sent = true;
    ghost_enter(ghost, state, seconds);
}

static Vec2 stroll(const Sim *sim, Ghost *ghost, const Part *part, bool tricked) {
    Vec2 goal_m = ghost->mode == AWAY ? part->to_m : ghost->mark_m;
    if (vec2_distance(ghost->at_m, goal_m) > ARRIVED_M && !timer_done(ghost->timer))
        return ghost_head(ghost, steer_to(sim, ghost, goal_m), STROLL_M_S);
    if (ghost->mode == AT_POST && tricked) ghost->mode = AT_SPOILT_POST;
    ghost_enter(ghost, GHOST_BUSY, ghost->mode == AT_SPOILT_POST ? TRICK_S : HABIT_S);
    return (Vec2){0, 0};
}

static void be_busy(const Sim *sim, Ghost *ghost, const Part *part, Target target) {
    if (ghost->mode != AWAY) ghost_turn_toward(ghost, yaw_to_direction(part->place.yaw_rad));
    if (!timer_done(ghost->timer)) return;
    if (ghost->mode == AT_SPOILT_POST) {
        ghost->yaw_rad = direction_to_yaw(target.toward); // its face is the reward
        rouse(sim, ghost, GHOST_STAGGERED, UNDONE_S);
        ghost_report(sim, EVENT_GHOST_ROUSED, ghost);
        return;
    }
    bool has_errand = vec2_distance(part->to_m, part->place.at_m) > ARRIVED_M;
    ghost->mode = ghost->mode == AT_POST && has_errand ? AWAY : AT_POST;
    ghost_enter(ghost, GHOST_WANDERING, LOST_S);
}

static bool swat(const Sim *sim, Ghost *ghost, Target target) {
    float windup_s = ghost_tuning(sim, ghost)->windup_s;
    if (windup_s == 0 || ghost->mode == AT_SPOILT_POST || !ghost->sees_player ||
        target.distance_m > SWAT_M || !timer_done(ghost->cooldown) ||
        !director_allows_attack(sim, target.player))
        return false;
    sim->world->attackers++;
    ghost_enter(ghost, GHOST_WINDING_UP, windup_s * difficulty(sim)->windup);
    ghost_report(sim, EVENT_GHOST_WINDUP, ghost);
    return true;
}

bool named_act(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s) {
    const Part *part = &sim->level->parts.items[ghost->part - 1];
    int32_t *tricked = &sim->world->parts[ghost->part - 1].memory;
    *tricked |= part->when && signal_is_on(sim, part->when);
    // With no riddle, it is enough to disturb it.
    if (!part->when && (ghost->blocking || ghost->state == GHOST_RECOVERING)) {
        rouse(sim, ghost, GHOST_HUNTING, 0);
        return true;
    }
    switch (ghost->state) {
    case GHOST_WANDERING:
        if (!swat(sim, ghost, target)) *wanted_m_s = stroll(sim, ghost, part, *tricked);
        return true;
    case GHOST_BUSY:
        if (!swat(sim, ghost, target)) be_busy(sim, ghost, part, target);
        return true;
    case GHOST_HUNTING: // it has had its swat
        ghost->cooldown = timer_for_s(SWAT_GAP_S);
        ghost_enter(ghost, GHOST_WANDERING, LOST_S);
        return true;
    default: return false;
    }
}

void named_defeat(const Sim *sim, Ghost *ghost) {
    part_set(sim, (uint32_t)ghost->part - 1, true);
    *ghost = (Ghost){0};
}
