// packed_mods.h: keeps a replay and the packed mod that it was played in together.
#pragma once

#include "assets/mods/search_path.h"
#include "replay/replay.h"

// The packed file that the entered mod came from, for a recording to carry. Empty if there is none.
Bytes entered_packed_mod(Arena *arena, const SearchPath *search);

// Enters the mod that a replay carries or, failing that, an installed one that has its level. Best
// runs carry none, or each would be as large as its mod.
bool replay_enter_mod(SearchPath *search, const char *path, const Replay *replay, Error *error);
