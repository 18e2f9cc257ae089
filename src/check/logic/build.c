#include "check/logic/build.h"

#include "check/logic/beams.h"
#include "check/logic/nodes.h"
#include "check/logic/risks.h"
#include "check/logic/stands.h"
#include "check/logic/zones.h"

bool level_needs_graph(const Level *level) {
    bool has = level->parts.count > 0;
    for (uint32_t i = 0; i < level->things.count; i++) has |= level->things.items[i].when != 0;
    for (uint32_t i = 0; i < level->props.count; i++) has |= level->props.items[i].dead;
    return has;
}

Graph *graph_build(Arena *arena, Reachability *reach) {
    const Level *level = reach->level;
    Graph *graph = ARENA_NEW(arena, Graph, 1);
    *graph = (Graph){arena, level, &reach->space, &reach->map};
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == THING_DOOR) space_set_door(&reach->space, i, 1);

    nodes_list(graph);
    nodes_classify(graph);
    zones_cut(graph, walk_map_index(graph->map, reach->first_spot_m));
    if (graph_gave_up(graph)) return graph;
    stands_find(graph, reach);
    beams_find(graph);
    nodes_finish(graph);
    risks_find(graph);
    return graph;
}
