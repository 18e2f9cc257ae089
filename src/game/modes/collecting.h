// collecting.h: what a run adds to the catalogue. It counts at once, even if the life is then lost.
#pragma once

#include "game/run.h"
#include "profile/progress/game_mode.h"

// After each tick of play, once the mode has had the tick.
void collecting_tick(const GameMode *mode, const Run *run, Progress *progress);
