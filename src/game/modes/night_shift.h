// night_shift.h: from one generated level to a harder one, until a life is lost.
#pragma once

#include "generate/generate.h"
#include "profile/progress/game_mode.h"

// The one under way, or else a new one at this difficulty, which is added to the progress.
Shift shift_take_up(Progress *progress, Difficulty difficulty, int64_t utc_s);
void shift_end_all(Progress *progress);

GenerateDesc shift_next_level(Shift shift);

// Answers the offer that the shift under way has open, with what it is to wear from now on.
void shift_fit(Progress *progress, Fittings worn);
