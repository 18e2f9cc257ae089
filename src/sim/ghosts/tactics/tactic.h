// tactic.h: the rules of one way to fight a phase. With nothing filled in it is a duel: the boss
// hunts and lunges, and guards against the beam except while it winds up, recovers or reels. A
// boss's `mode`, `mark_m` and `focus` are its tactic's, and start each phase at zero.
#pragma once

#include "sim/ghosts/behaviour.h"

typedef struct {
    bool dark;         // the lamps are out, but for those of group 0
    bool brings_crew;  // who otherwise hold back, unless the fight is staged
    bool ends_on_line; // as a last phase: it must be hooked, and can be slammed
    void (*begin)(const Sim *sim, Ghost *boss);
    // These are as in GhostBehaviour.
    bool (*act)(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s);
    bool (*is_guarded)(const Sim *sim, const Ghost *boss);
} TacticRules;

extern const TacticRules PICTURES_TACTIC, BOOKS_TACTIC, STACKS_TACTIC, AVALANCHE_TACTIC,
    BURROW_TACTIC, KEGS_TACTIC, LAMPS_TACTIC;

// Has it just got over an attack of its own, or a blow?
static inline bool boss_has_rallied(const Ghost *boss) {
    return (boss->state == GHOST_RECOVERING || boss->state == GHOST_STAGGERED) &&
           timer_done(boss->timer);
}

// 0 at the start of a phase, and 1 at its end.
float boss_phase_progress(const Sim *sim, const Ghost *boss);

// books.c
#define BOOKS_M 16.0f // how far they fly
bool books_act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s);
void books_fly(const Sim *sim, Ghost *boss);

// heave.c: topples the row that is nearest the player, if there is one.
void heave_from_afar(const Sim *sim, const Ghost *boss);

// burrow.c
#define ERUPT_M 1.4f
void burrow_dug_at(const Sim *sim, Ghost *boss, const Player *digger, const Hole *hole);
