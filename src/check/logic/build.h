// build.h: making a level's graph.
#pragma once

#include "check/logic/graph.h"
#include "check/reachability.h"

// Does a level have anything that keys and a shovel do not explain?
bool level_needs_graph(const Level *level);

// `reach` must outlive the graph. See graph_gave_up before using it.
Graph *graph_build(Arena *arena, Reachability *reach);
