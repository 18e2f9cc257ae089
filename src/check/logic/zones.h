// zones.h: cuts the walk map into zones. The spots of a zone hang together and lie under the same
// covers, so a player who can get to one of them can get to all.
#pragma once

#include "check/logic/graph.h"

// Lists the covers too, and says which nodes trip.
void zones_cut(Graph *graph, int first_spot);
