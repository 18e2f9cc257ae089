// tide_marks.h: what a level's tide does on its way in, as its parts say. The sea rises evenly from
// 0 to `tide_m` by the time limit, so when it will reach each mark is known from the start.
#pragma once

#include "level/level.h"

// The lowest mark that sends a signal, or NULL.
const Part *tide_mark_sending(const Level *level, Signal signal);

// 0 when the level has none.
float tide_highest_mark_m(const Level *level);

// What Snapshot.ticks_left will be when the sea shuts this part; below 0 if it never does.
int32_t tide_cuts_at_ticks_left(const Level *level, const Part *part);
