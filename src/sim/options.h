// options.h: everything besides the level and the commands that affects a run.
#pragma once

#include "content/fittings.h"

// Goes up whenever the same commands would give another run.
enum { RULES_VERSION = 4 };

typedef enum {
    DIFFICULTY_NORMAL,
    DIFFICULTY_STORY,
    DIFFICULTY_NIGHTMARE,
    DIFFICULTY_COUNT
} Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];

typedef struct {
    uint64_t seed;
    uint8_t difficulty; // Difficulty
    bool no_tide; // the sea stops at the last mark of the level's logic, and never ends the run
    Fittings fittings; // MAX_WORN at most
} SimOptions;
