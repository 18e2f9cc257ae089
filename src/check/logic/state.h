// state.h: a moment of a run, as the proof sees it: a value for each node, and then the player's
// zone. There is no clock in it. What is timed is PENDING until a move ends that.
#pragma once

#include "check/logic/graph.h"

typedef uint16_t Value;

// PENDING is a pickup that has appeared, a named ghost that can be hurt, an event in its delay, or
// a sender that is on for a time. A gate keeps how far it has got above PENDING, and a mirror's
// value is its turns. A load is OFF at home, ON when carried, or somewhere else as below.
enum {
    OFF,
    ON,
    PENDING,
    LOAD_AT_PART = PENDING + 1, // plus the index of a socket or plate
    LOAD_IN_ZONE = LOAD_AT_PART + LEVEL_MAX_PARTS,
};

typedef struct {
    bool on[LEVEL_MAX_SIGNALS + 1];
} Signals;

static inline size_t state_bytes(const Graph *graph) {
    return (graph->nodes.count + 1) * sizeof(Value);
}
static inline int32_t state_zone(const Graph *graph, const Value *state) {
    return state[graph->nodes.count];
}
static inline void state_set_zone(const Graph *graph, Value *state, int32_t zone) {
    state[graph->nodes.count] = (Value)zone;
}

void state_start(Graph *graph, Value *state);

void state_signals(const Graph *graph, const Value *state, Signals *out);

// Lets all follow that must, after a change to a state whose signals were `signals`. Those are
// brought up to date.
void state_settle(Graph *graph, Value *state, Signals *signals);

bool node_is_on(const Graph *graph, const Value *state, uint32_t index);

// Is its time running?
bool node_is_ticking(const Graph *graph, const Value *state, uint32_t index);

// Would it go off, were the player to come to it? For a pickup, a door or an event.
bool node_is_ready(const Graph *graph, const Value *state, const Signals *signals, uint32_t index);

// The node of the load that has this value.
int32_t load_with(const Graph *graph, const Value *state, Value value);

// The value of a load that lies there, if that is on a plate; otherwise OFF.
Value load_lying_at(const Graph *graph, Vec2 at_m);

// For a walk. A door is open to whoever has its key, and a spectral barrier to all.
bool cover_is_open(const Graph *graph, const Value *state, const Cover *cover);

bool stand_is_clear(const Graph *graph, const Value *state, const Stand *stand);
