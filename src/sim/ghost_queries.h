// ghost_queries.h: questions about a snapshot's ghosts that the picture, the sound and the HUD
// share.
#pragma once

#include "sim/events.h"
#include "sim/snapshot.h"

static inline bool ghost_is_in_lair(const GhostSnapshot *ghost) {
    return ghost->state == GHOST_HIDING || ghost->state == GHOST_LURKING ||
           ghost->state == GHOST_STIRRING;
}

static inline bool ghost_state_is_exposed(GhostState state) {
    switch (state) {
    case GHOST_BEATEN:
    case GHOST_RISING:
    case GHOST_SINKING:
    case GHOST_BURROWED:
    case GHOST_HIDING:
    case GHOST_LURKING:
    case GHOST_STIRRING: return false;
    default: return true;
    }
}

static inline bool ghost_is_about_to_strike(const GhostSnapshot *ghost) {
    return ghost->state == GHOST_WINDING_UP || ghost->state == GHOST_STIRRING ||
           ghost->state == GHOST_CASTING;
}

static inline bool ghost_is_stealing(const GhostSnapshot *ghost) {
    return ghost->carried && (ghost->state == GHOST_SNATCHING || ghost->state == GHOST_FLEEING);
}

// A named ghost, which nothing can hurt yet.
static inline bool ghost_is_at_its_habit(const Snapshot *now, const GhostSnapshot *ghost) {
    return ghost->part && !now->parts[ghost->part - 1].step;
}

// The boss that is in its last scene, or NULL.
static inline const GhostSnapshot *falling_boss(const Snapshot *now) {
    for (uint32_t i = 0; i < now->ghost_count; i++)
        if (now->ghosts[i].state == GHOST_BEATEN) return &now->ghosts[i];
    return NULL;
}

// These two give GHOST_KIND_COUNT for none.
static inline GhostKind boss_being_fought(const Snapshot *now) {
    GhostKind kind = 0;
    while (kind < GHOST_KIND_COUNT && now->boss_phases[kind] == 0) kind++;
    return kind;
}

static inline GhostKind boss_beginning_phase(const Event *event) {
    return event->kind == EVENT_FIRST_BOSS_PHASE    ? (GhostKind)FIRST_BOSS_KIND
           : event->kind == EVENT_SECOND_BOSS_PHASE ? (GhostKind)SECOND_BOSS_KIND
                                                    : GHOST_KIND_COUNT;
}

// The kind of the ghost that an event is about; COMMON_GHOST_KIND when that is no longer known.
static inline GhostKind event_ghost_kind(const Snapshot *now, const Event *event) {
    if (event->kind == EVENT_GHOST_KILLED) return clamp_int(event->value, 0, GHOST_KIND_COUNT - 1);
    if (boss_beginning_phase(event) != GHOST_KIND_COUNT) return boss_beginning_phase(event);
    const GhostSnapshot *ghost = snapshot_ghost(now, event->id);
    return ghost ? ghost->kind : COMMON_GHOST_KIND;
}
