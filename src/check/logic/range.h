// range.h: the zones that a player can roam with nothing coming of it. It ends at what is shut, at
// the edge of a plate, and at whatever would go off when walked into.
#pragma once

#include "check/logic/state.h"

typedef struct {
    uint32_t count;
    uint16_t *zones; // the one that it was flooded from comes first
    bool *has;       // for each of the graph's
    int32_t lowest;  // which stands for them all
} Range;

Range range_create(Arena *arena, const Graph *graph);

// From the state's zone. A player whom something has tried to shut on stays in that one zone.
void range_flood(Range *range, Graph *graph, const Value *state, const Signals *signals);

// The same from any zone, and only by ways that can never close.
void range_flood_lasting(Range *range, Graph *graph, const Value *state, int32_t zone);

// Can the player step into a neighbouring zone? What has tried to shut on them waits.
bool zone_admits(const Graph *graph, const Value *state, int32_t index);

// Is a plate there, or anything that would go off?
bool zone_answers(const Graph *graph, const Value *state, const Signals *signals, int32_t index);

bool zone_may_close(const Graph *graph, int32_t index);

static inline bool range_has_stand(const Range *range, const Graph *graph, const Value *state,
                                   const Stand *stand) {
    return range->has[stand->zone] && stand_is_clear(graph, state, stand);
}

// Has anything shut that was open?
bool anything_has_shut(const Graph *graph, const Value *before, const Value *after);
