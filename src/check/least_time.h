// least_time.h: a time in which no player could win a level, on any seed or difficulty. It supposes
// a sprint without rest, no ghost in the way, and everything buried at the nearest edge of its
// area.
#pragma once

#include "level/level.h"

// The level must have one start and one exit.
float level_least_time_s(const Level *level);
