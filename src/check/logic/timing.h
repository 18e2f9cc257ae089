// timing.h: how long things surely take, for a player who walks and never sprints.
#pragma once

#include "check/logic/moves.h"

typedef struct {
    int32_t spot; // a little way in, or -1 when it cannot be got to in time
    float first_s, time_s;
} Arrival;

// Walks from one spot. It starts zeroed.
typedef struct {
    float *time_s; // for each spot; 0 for one that is out of time
    int32_t *queue;
    uint32_t queued;
    Arrival *arrivals; // for each zone
} Walks;

// Through the outlook's range, and one step beyond it.
void walks_spread(Walks *walks, const Outlook *outlook, int32_t from_spot, float most_s);

// To get there and do it; FLT_MAX for what cannot be done against the clock.
float move_time_s(const Walks *walks, const Outlook *outlook, const Move *move);

// What a player can count on, of the timers that a move has started; FLT_MAX when there are none.
float time_granted_s(const Graph *graph, const Value *before, const Value *after);

// The most that a player may have to wait for what is running and would be in the way.
float time_to_rest_s(const Graph *graph, const Value *state);

// No one further than this from a cover gets in before it shuts.
float dash_m(const Graph *graph, const Cover *cover);

// For each cover, a distance that is no more than the run to it from anywhere that a switch can be
// used, were nothing shut.
const float *runs_from_switch_m(Graph *graph, Arena *arena, const Node *node);
