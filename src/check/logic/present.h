// present.h: the state that a run is in.
#pragma once

#include "check/logic/state.h"
#include "sim/snapshot.h"

// False when the player is somewhere that the walk map does not lead to. A snapshot does not tell
// of events that send nothing, and those are of no account.
bool state_from_snapshot(Graph *graph, const Snapshot *now, Value *state);

// The spot of a zone that is nearest to a place, or -1.
int32_t spot_near(const Graph *graph, Vec2 at_m, int32_t zone);
