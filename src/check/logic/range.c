#include "check/logic/range.h"

Range range_create(Arena *arena, const Graph *graph) {
    return (Range){.zones = ARENA_NEW(arena, uint16_t, graph->zones.count),
                   .has = ARENA_NEW(arena, bool, graph->zones.count)};
}

static const Cover *cover_of(const Graph *graph, const Zone *zone, uint32_t index) {
    return &graph->covers.items[zone->covers.items[index]];
}

static bool is_open(const Graph *graph, const Value *state, const Zone *zone) {
    for (uint32_t i = 0; i < zone->covers.count; i++)
        if (!cover_is_open(graph, state, cover_of(graph, zone, i))) return false;
    return true;
}

static bool is_armed(const Graph *graph, const Value *state, const Signals *signals,
                     const Zone *zone) {
    for (uint32_t i = 0; i < zone->covers.count; i++) {
        const Cover *cover = cover_of(graph, zone, i);
        if (cover->kind == COVER_TRIP && node_is_ready(graph, state, signals, cover->node))
            return true;
    }
    return false;
}

bool zone_answers(const Graph *graph, const Value *state, const Signals *signals, int32_t index) {
    const Zone *zone = &graph->zones.items[index];
    return zone->plate != NO_NODE || is_armed(graph, state, signals, zone);
}

bool zone_may_close(const Graph *graph, int32_t index) {
    const Zone *zone = &graph->zones.items[index];
    for (uint32_t i = 0; i < zone->covers.count; i++)
        if (cover_of(graph, zone, i)->closes) return true;
    return false;
}

bool zone_admits(const Graph *graph, const Value *state, int32_t index) {
    const Zone *zone = &graph->zones.items[index];
    const Zone *own = &graph->zones.items[state_zone(graph, state)];
    for (uint32_t i = 0; i < zone->covers.count; i++) {
        bool admits = cover_is_open(graph, state, cover_of(graph, zone, i));
        for (uint32_t j = 0; j < own->covers.count; j++)
            admits |= own->covers.items[j] == zone->covers.items[i];
        if (!admits) return false;
    }
    return true;
}

static void add(Range *range, int32_t zone) {
    range->has[zone] = true;
    range->zones[range->count++] = (uint16_t)zone;
    range->lowest = min_int(range->lowest, zone);
}

// With no signals, it keeps to lasting ways.
static void flood(Range *range, Graph *graph, const Value *state, const Signals *signals,
                  int32_t from) {
    while (range->count > 0) range->has[range->zones[--range->count]] = false;
    range->lowest = from;
    add(range, from);
    const Zone *zones = graph->zones.items;
    if (!is_open(graph, state, &zones[from])) return;
    for (uint32_t done = 0; done < range->count; done++) {
        const Zone *zone = &zones[range->zones[done]];
        graph_work(graph, 4 + 4 * zone->neighbours.count);
        for (uint32_t i = 0; i < zone->neighbours.count; i++) {
            int32_t next = zone->neighbours.items[i];
            if (range->has[next] || !is_open(graph, state, &zones[next])) continue;
            if (signals ? zones[next].plate == zone->plate &&
                              !is_armed(graph, state, signals, &zones[next])
                        : !zone_may_close(graph, next))
                add(range, next);
        }
    }
}

void range_flood(Range *range, Graph *graph, const Value *state, const Signals *signals) {
    flood(range, graph, state, signals, state_zone(graph, state));
}

void range_flood_lasting(Range *range, Graph *graph, const Value *state, int32_t zone) {
    flood(range, graph, state, NULL, zone);
}

bool anything_has_shut(const Graph *graph, const Value *before, const Value *after) {
    for (uint32_t i = 0; i < graph->covers.count; i++) {
        const Cover *cover = &graph->covers.items[i];
        if (cover->closes && cover_is_open(graph, before, cover) &&
            !cover_is_open(graph, after, cover))
            return true;
    }
    return false;
}
