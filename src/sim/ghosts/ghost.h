// ghost.h: what the state machine and every kind's own file do to a ghost.
#pragma once

#include "sim/crew_queries.h"
#include "sim/ghosts/behaviour.h"

static inline const GhostBehaviour *ghost_behaviour(const Ghost *ghost) {
    return GHOST_BEHAVIOURS[ghost->kind];
}

// Every ghost's choice of whom to go after is made here.
static inline Player *ghost_target(const Sim *sim, const Ghost *ghost) {
    return nearest_player(sim, ghost->at_m);
}

static inline const GhostTuning *ghost_tuning(const Sim *sim, const Ghost *ghost) {
    const BossFight *fight = &sim->world->fights[ghost->kind];
    return fight->phase ? &fight->tuning : &ghost_behaviour(ghost)->traits.tuning;
}

static inline void ghost_report(const Sim *sim, EventKind kind, const Ghost *ghost) {
    emit(sim, kind, ghost->id, 0, ghost->at_m);
}

// A named ghost, which nothing can hurt yet.
static inline bool ghost_keeps_habit(const Sim *sim, const Ghost *ghost) {
    return ghost->part && !sim->world->parts[ghost->part - 1].shown.step;
}

static inline bool ghost_is_being_undone(const Sim *sim, const Ghost *ghost) {
    return ghost->part && crew_is_being_undone(&sim->world->parts[ghost->part - 1].shown);
}

static inline int32_t ghost_flame_count(const Ghost *ghost) {
    int32_t count = 0;
    for (int i = 0; i < MAX_FLAMES; i++) count += ghost->flames[i] != 0;
    return count;
}

// Spreads work that need not be done every tick over the ghosts.
static inline bool ghost_may_think(const Sim *sim, const Ghost *ghost) {
    return ((uint32_t)sim->world->tick + ghost->id) % (TICKS_PER_S / 2) == 0;
}

// Not in the ground or in a picture, or on its way in or out.
static inline bool ghost_is_exposed(const Ghost *ghost) {
    return ghost_state_is_exposed(ghost->state);
}

static inline bool ghost_is_on_line(const Ghost *ghost) {
    return ghost->state == GHOST_HOOKED || ghost->state == GHOST_SLAMMED;
}

bool ghost_is_guarded(const Sim *sim, const Ghost *ghost);
void ghost_enter(Ghost *ghost, GhostState state, float seconds);
void ghost_put(const Sim *sim, Ghost *ghost, Vec2 at_m);
void ghost_stagger(const Sim *sim, Ghost *ghost, float seconds);
void ghost_turn_toward(Ghost *ghost, Vec2 direction);
Vec2 ghost_head(Ghost *ghost, Vec2 direction, float speed_m_s); // turns, and gives the velocity
float ghost_full_speed_m_s(const Sim *sim, const Ghost *ghost);

// The one that lies under the sand, at its `mark_m`; or NULL.
Ghost *ghost_find_burrowed(const Sim *sim);
