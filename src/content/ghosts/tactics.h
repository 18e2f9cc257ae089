// tactics.h: the ways in which a boss can fight a phase. Each has a file in sim/ghosts/tactics. The
// order is stored in packed levels: add at the end.
#pragma once

typedef enum {
    TACTIC_USUAL, // whatever this boss does in that phase, when the level does not say
    TACTIC_DUEL,
    TACTIC_PICTURES,
    TACTIC_BOOKS,
    TACTIC_STACKS,
    TACTIC_AVALANCHE,
    TACTIC_BURROW,
    TACTIC_RUSH,
    TACTIC_KEGS,
    TACTIC_LAMPS,
    TACTIC_COUNT
} Tactic;

// A fight's phases are numbered from 1, and the boss's fall counts as one more.
enum { BOSS_PHASE_COUNT = 3, BOSS_FALLEN = BOSS_PHASE_COUNT + 1 };
