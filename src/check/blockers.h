// blockers.h: which prop stands between the player and a thing that is out of reach.
#pragma once

#include "check/check.h"

// Adds that to the messages of the first few such problems. It tries the level many times over, so
// it is for a maker who asks, and not for the generator.
void check_name_blockers(Arena *arena, const Level *level, Problems *problems);
