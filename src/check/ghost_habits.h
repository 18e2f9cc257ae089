// ghost_habits.h: what any ghost that a level may bring can do to the level itself.
#pragma once

#include "level/level.h"

typedef struct {
    bool steal, move_furniture;
} GhostHabits;

GhostHabits level_ghost_habits(const Level *level);
