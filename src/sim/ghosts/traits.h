// traits.h: what a player could learn of a kind of ghost by meeting it. The bots and the checker go
// by these, and never ask which kind a ghost is. Zero is the plain answer to each.
#pragma once

#include "level/level.h"
#include "sim/events.h"

typedef struct {
    float wander_m_s, hunt_m_s;
    float gather_s;    // a chase starts slowly, and reaches full speed after this long unlit
    float height_m;    //
    float destroy_s;   // of beam, from whole
    float heal_s;      // from nothing to whole; 0 never heals
    float beam_slow;   // what is left of its speed in the beam
    float recoil_m_s;  // how fast the beam pushes it back
    float attack_at_m; // it winds up at this distance
    float rise_s, windup_s, lunge_s, lunge_m_s, recover_s, staggered_s;
} GhostTuning;

// A boss rises once, at a place of its own, and the exit waits for its defeat. Each of its
// BOSS_PHASE_COUNT phases has an equal share of its health.
typedef struct {
    const char *title;          // as in "taking on TITLE"
    ThingKind place;            //
    EventKind phase_event;      //
    bool waits_for_finds;       // all the required ones; otherwise for the level's safe start
    const GhostTuning *rushing; // in place of its usual numbers, for TACTIC_RUSH
} BossTraits;

typedef struct {
    GhostTuning tuning;
    bool guards;       // against the beam, until it attacks
    bool steals;       // it goes after finds and carries them off, and never strikes
    bool snuffs;       // it goes after lit lamps, and never strikes
    bool freezes;      // while light is on it; lamps and traps hurt it, and the beam does not
    bool lobs;         // kegs, from afar
    bool never_hooked; // it does not struggle on the beam, and so cannot be slammed; nor can a boss
    bool plods;        // a full hole trips it
    float heft;        // how much harder than usual it pulls when hooked: 0.5 is half as hard again
    bool moves_furniture;   // it wears and throws what is loose
    float eruption_m;       // it can burrow, and strikes this far round as it comes up
    float throw_m;          // how far what it casts can fly
    const BossTraits *boss; // or NULL
} GhostTraits;

const GhostTraits *ghost_traits(GhostKind kind);
