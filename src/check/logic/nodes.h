// nodes.h: what depends on what in a level, and what follows from that alone.
#pragma once

#include "check/logic/graph.h"

// With the inputs that signals, keys and counts give them.
void nodes_list(Graph *graph);

// Sets `latches`, `harms` and `brief`.
void nodes_classify(Graph *graph);

// Once stands and routes are known: adds the inputs that they bring.
void nodes_finish(Graph *graph);

// Whatever has a say in a node that harms or matters, does so too.
void nodes_spread(Graph *graph);

// Does it decide where a player can walk?
bool node_bars_the_way(const Graph *graph, const Node *node);

// For a mover. Such a one takes no ground from the player when it moves.
bool node_slides_into_a_wall(const Graph *graph, const Node *node);

// For a boss or the exit.
bool node_waits_for_finds(const Graph *graph, const Node *node);
