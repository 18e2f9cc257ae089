// check.h: can a level be won? The answer comes from its structure, with no bot and no seed, by
// the sim's own geometry. It errs on the safe side: where it finds no problem, a body of the
// player's size can get to everything, wherever things are buried and whatever the events do.
// Where the level has logic, no order of actions leaves it unwinnable either (see logic/).
// Of time it proves less: a level fails only when its tide would beat the best possible run.
#pragma once

#include "level/level.h"

typedef enum {
    PROBLEM_MISSING,      // no start, or no exit
    PROBLEM_REPEATED,     // a second one
    PROBLEM_CRAMPED,      // the player cannot walk away from the start
    PROBLEM_NO_KEY,       // a locked door that no key fits
    PROBLEM_OWN_DOOR,     // a key behind a door that it opens
    PROBLEM_LOCKED_IN,    // behind a door whose key cannot be had first
    PROBLEM_OUT_OF_REACH, // even with every key: walled in, or beyond too narrow a gap
    PROBLEM_NO_SHOVEL,
    PROBLEM_NO_SAND,
    PROBLEM_TIDE,          // it comes in before any run could end
    PROBLEM_NEVER,         // the level's logic never lets it be had
    PROBLEM_FRAGILE,       // a sender that one use would destroy
    PROBLEM_DEAD_END,      // some order of actions leaves the level unwinnable
    PROBLEM_TOO_INTRICATE, // the proof would take more than its bound
    PROBLEM_ASSET,         // a file that it names is missing or unreadable; not by level_check
} ProblemKind;

typedef struct {
    ProblemKind kind;
    uint32_t object;     // its id in Tiled; 0 for one that is missing
    const char *message; // names the object, its place and the cause
} Problem;

typedef ARRAY(Problem) Problems;

// The level must have passed level_validate_draft. The problems are in `arena`; none means that
// it can be won.
Problems level_check(Arena *arena, const Level *level);
