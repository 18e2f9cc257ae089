#include "check/logic/risks.h"

#include <string.h>

#include "check/logic/nodes.h"
#include "level/lamps.h"

// What could be left in a worse state than it was found in.
static bool is_a_risk(const Graph *graph, const Node *node) {
    return node->harms || node->kind == PART_LOAD || node->kind == PART_SOCKET ||
           node->kind == PART_PLATE || (node->kind == PART_MIRROR && graph->has_closers);
}

// Lamps count only toward their room, and finds toward a number, unless they have a part.
static bool are_twins(const Graph *graph, const Node *a, const Node *b) {
    const Level *level = graph->level;
    if (a->kind != b->kind || a->when || b->when || a->trips || b->trips) return false;
    if (a->kind == NODE_LAMP)
        return lamp_room(level, &level->props.items[a->index]) ==
                   lamp_room(level, &level->props.items[b->index]) &&
               level_find_part(level, PART_LAMP, a->index) < 0 &&
               level_find_part(level, PART_LAMP, b->index) < 0;
    return node_is_find(graph, a) && node_is_find(graph, b) &&
           node_is_required(graph, a) == node_is_required(graph, b) &&
           level_find_part(level, PART_THING, a->index) < 0 &&
           level_find_part(level, PART_THING, b->index) < 0;
}

static int32_t nearest_zone(const Node *node) {
    if (!node->sites.count || !node->sites.items[0].count) return NO_ZONE;
    return node->sites.items[0].items[0].zone;
}

static void find_twin(Graph *graph, uint32_t index) {
    Node *node = &graph->nodes.items[index];
    for (uint32_t i = index; node->twin == NO_NODE && i-- > 0 && graph_work(graph, 8);) {
        const Node *other = &graph->nodes.items[i];
        if (nearest_zone(other) == nearest_zone(node) && are_twins(graph, other, node))
            node->twin = (int32_t)i;
    }
}

typedef struct {
    Graph *graph;
    bool *risky, *seen; // for each zone
    uint16_t *queue;
} Survey;

static void mark_risky_zones(const Survey *survey) {
    Graph *graph = survey->graph;
    for (uint32_t i = 0; i < graph->zones.count; i++) {
        const Zone *zone = &graph->zones.items[i];
        for (uint32_t j = 0; j < zone->covers.count; j++) {
            const Cover *cover = &graph->covers.items[zone->covers.items[j]];
            survey->risky[i] |=
                cover->closes || cover->kind == COVER_TRIP || cover->kind == COVER_PLATE;
        }
    }
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        for (uint32_t site = 0; node->matters && site < node->sites.count; site++) {
            graph_work(graph, node->sites.items[site].count);
            for (uint32_t j = 0; j < node->sites.items[site].count; j++)
                survey->risky[node->sites.items[site].items[j].zone] = true;
        }
    }
}

static bool is_under(const Graph *graph, uint32_t index, uint32_t node) {
    const Zone *zone = &graph->zones.items[index];
    for (uint32_t i = 0; i < zone->covers.count; i++)
        if (graph->covers.items[zone->covers.items[i]].node == node) return true;
    return false;
}

// Is a barrier the only way into ground where nothing can go wrong?
static bool shuts_a_closet(const Survey *survey, uint32_t barrier) {
    Graph *graph = survey->graph;
    memset(survey->seen, 0, graph->zones.count);
    uint32_t queued = 0, ways_in = 0;
    survey->seen[survey->queue[queued++] = 0] = true;
    for (uint32_t done = 0; done < queued; done++) {
        const Zone *zone = &graph->zones.items[survey->queue[done]];
        graph_work(graph, 4 + 4 * zone->neighbours.count);
        for (uint32_t i = 0; i < zone->neighbours.count; i++) {
            uint16_t next = zone->neighbours.items[i];
            if (is_under(graph, next, barrier))
                ways_in++;
            else if (!survey->seen[next])
                survey->seen[survey->queue[queued++] = next] = true;
        }
    }
    for (uint32_t i = 0; i < graph->zones.count; i++)
        if (!survey->seen[i] && survey->risky[i]) return false;
    return ways_in <= 1;
}

// True when it found any more that matter.
static bool mark_ways(const Survey *survey) {
    Graph *graph = survey->graph;
    nodes_spread(graph);
    mark_risky_zones(survey);
    bool more = false;
    for (uint32_t i = 0; i < graph->nodes.count && !graph_gave_up(graph); i++) {
        Node *node = &graph->nodes.items[i];
        if (node->matters || !node_bars_the_way(graph, node) ||
            (node->kind == PART_BARRIER && node->latches && shuts_a_closet(survey, i)))
            continue;
        more = node->matters = true;
    }
    return more;
}

void risks_find(Graph *graph) {
    bool any = graph->has_closers;
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        any |= graph->nodes.items[i].matters = is_a_risk(graph, &graph->nodes.items[i]);
    if (!any) return;
    uint32_t count = graph->zones.count;
    Survey survey = {graph, ARENA_NEW(graph->arena, bool, count),
                     ARENA_NEW(graph->arena, bool, count),
                     ARENA_NEW(graph->arena, uint16_t, count)};
    while (mark_ways(&survey)) continue;
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        if (graph->nodes.items[i].matters) find_twin(graph, i);
}
