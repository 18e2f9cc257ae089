// blame.h: puts into words why something cannot be had, by following what it waits for back to
// the first cause.
#pragma once

#include "check/logic/dead_ends.h"

// As "object 7 (switch) at (3.0, 4.5)".
const char *node_label(Arena *arena, const Graph *graph, uint32_t index);

// Its id in Tiled.
uint32_t node_object(const Graph *graph, uint32_t index);

// For a node that the search's latest run never turned on. It begins with the node's label.
const char *blame_node(Arena *arena, const Search *search, uint32_t node);

// As "use object 7 (switch) at (3.0, 4.5)". Gives the node that it names, or NO_NODE.
const char *move_words(Arena *arena, const Graph *graph, const Move *move, int32_t *node);
