// stands.h: from where each node can be worked. Every zone that will do gets its best spot.
#pragma once

#include "check/logic/graph.h"
#include "check/reachability.h"

// A player's beam is trusted only so far short of its range.
#define SURE_BEAM_M 8.0f
#define WOBBLE_M 0.12f // a beam from this far to either side of a stand must do as well

void stands_find(Graph *graph, const Reachability *reach);

// Asks that every cover which would cut a line be out of its way. False when that is too many.
bool stand_needs_line(Graph *graph, Stand *stand, Segment line_m, unsigned blocks);
