// behaviour.h: all that the rules know of a kind of ghost. Each row of content/ghosts/kinds.h has a
// file in kinds/ that defines KIND_BEHAVIOUR. Only `traits.tuning` must be given: with nothing
// else it rises, wanders, hunts, winds up and lunges as state_machine.c says, and is replaced when
// it is destroyed. What it must remember goes in its Ghost, so that it is rolled back and hashed.
#pragma once

#include "sim/context.h"
#include "sim/ghosts/traits.h"

// The player that a ghost is after this tick.
typedef struct {
    Player *player;
    Vec2 toward;
    float distance_m;
} Target;

typedef struct {
    GhostTraits traits;
    bool takes_orders; // the director sends it after the players and calls it off
    bool ambushes;     // every other one tries to get in front instead of following
    float rest_s;
    // Asked first each tick. It gives true, and the velocity that it wants, when it has taken the
    // tick; otherwise the ghost goes on as any other in its state.
    bool (*act)(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s);
    // Does the beam do nothing to it just now?
    bool (*is_guarded)(const Sim *sim, const Ghost *ghost);
    // A shovel has bitten near `mark_m`, where it lies burrowed.
    void (*dug_at)(const Sim *sim, Ghost *ghost, const Player *digger, const Hole *hole);
    // A trap, a keg or a slam nearby is about to hurt and stagger it: it lets go of whatever it
    // holds. False when it shrugs the blow off.
    bool (*struck)(const Sim *sim, Ghost *ghost, KillHow how);
    // Called before its slot is emptied.
    void (*destroyed)(const Sim *sim, Ghost *ghost);
} GhostBehaviour;

#define GHOST_BEHAVIOUR_DECLARATION(KIND, ...) extern const GhostBehaviour KIND##_BEHAVIOUR;
GHOST_KINDS(GHOST_BEHAVIOUR_DECLARATION)

extern const GhostBehaviour *const GHOST_BEHAVIOURS[GHOST_KIND_COUNT];
