// risks.h: which nodes the search for dead ends has to try. The fewer, the fewer its states.
#pragma once

#include "check/logic/graph.h"

// Sets `matters` and `twin`, once the nodes are finished.
void risks_find(Graph *graph);
