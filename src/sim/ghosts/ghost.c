#include "sim/ghosts/ghost.h"

#include "sim/light/lamplight.h"
#include "sim/space/objects.h"

bool ghost_is_guarded(const Sim *sim, const Ghost *ghost) {
    const GhostBehaviour *behaviour = ghost_behaviour(ghost);
    if (ghost_keeps_habit(sim, ghost)) return true;
    if (ghost_is_on_line(ghost) || (ghost->state == GHOST_TRIPPED && behaviour->traits.guards))
        return false;
    return behaviour->is_guarded && behaviour->is_guarded(sim, ghost);
}

void ghost_enter(Ghost *ghost, GhostState state, float seconds) {
    ghost->state = state;
    ghost->timer = timer_for_s(seconds);
    ghost->repath = (Timer){0};
    ghost->lit_ticks = 0;
}

void ghost_put(const Sim *sim, Ghost *ghost, Vec2 at_m) {
    ghost->at_m = ghost->waypoint_m = at_m;
    ghost->velocity_m_s = (Vec2){0, 0};
    object_sync_ghost(sim, ghost);
}

void ghost_stagger(const Sim *sim, Ghost *ghost, float seconds) {
    ghost_enter(ghost, GHOST_STAGGERED, seconds);
    ghost_report(sim, EVENT_GHOST_STAGGERED, ghost);
}

void ghost_turn_toward(Ghost *ghost, Vec2 direction) {
    if (direction.x == 0 && direction.y == 0) return;
    float off_rad = angle_wrap(direction_to_yaw(direction) - ghost->yaw_rad);
    ghost->yaw_rad =
        angle_wrap(ghost->yaw_rad + approach(0, off_rad, TUNING.ghosts.turn_rad_s * TICK_S));
}

Vec2 ghost_head(Ghost *ghost, Vec2 direction, float speed_m_s) {
    ghost_turn_toward(ghost, direction);
    return vec2_scale(direction, speed_m_s);
}

float ghost_full_speed_m_s(const Sim *sim, const Ghost *ghost) {
    bool slowed = !ghost_behaviour(ghost)->traits.boss && lamplight_at(sim, ghost->at_m);
    return ghost_tuning(sim, ghost)->hunt_m_s * difficulty(sim)->ghost_speed *
           (slowed ? TUNING.lamps.pace : 1);
}

Ghost *ghost_find_burrowed(const Sim *sim) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++)
        if (sim->ghosts[i].state == GHOST_BURROWED) return &sim->ghosts[i];
    return NULL;
}
