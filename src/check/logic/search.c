#include "check/logic/search.h"

#include <string.h>

#define WORTHWHILE_S 0.5f // a state is tried again when it is come to with this much more time

Search *search_create(Arena *arena, Graph *graph) {
    Search *search = ARENA_NEW(arena, Search, 1);
    *search = (Search){arena, graph, {arena}};
    search->queue_count = 2 + MAX_GATE_INPUTS * graph->first_thing + graph->nodes.count;
    search->queues = ARENA_NEW(arena, VisitQueue, search->queue_count);
    search->from = outlook_create(arena, graph);
    search->to = outlook_create(arena, graph);
    search->next = arena_alloc(arena, 1, state_bytes(graph) + sizeof(int32_t));
    search->ever_on = ARENA_NEW(arena, bool, graph->nodes.count);
    search->ever_in = ARENA_NEW(arena, bool, graph->zones.count);
    return search;
}

void search_take_all(Search *search, Value *state, RoundFn *note, void *context) {
    Graph *graph = search->graph;
    Outlook *outlook = &search->to;
    for (uint32_t count = 1; count > 0 && !graph_gave_up(graph);) {
        outlook_take(outlook, state);
        outlook_want(outlook, true);
        outlook_list_moves(outlook, false);
        Move *moves = outlook->moves.items;
        count = 0;
        for (uint32_t i = 0; i < outlook->moves.count; i++)
            if (!moves[i].again && move_only_helps(graph, &moves[i])) moves[count++] = moves[i];
        outlook->moves.count = count;
        if (note) note(context, outlook);
        for (uint32_t i = 0; i < count; i++) state[moves[i].node] = moves[i].value;
        if (count > 0) state_settle(graph, state, &outlook->signals);
    }
}

static uint32_t amount_done(const Graph *graph, const Value *state) {
    uint32_t done = 1;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        if (node->kind == PART_GATE && node->mode == GATE_IN_ORDER && state[i] != OFF)
            done += state[i] == ON ? MAX_GATE_INPUTS : state[i] - (uint32_t)PENDING;
        else
            done += state[i] == ON && (node->latches || node->kind == PART_SOCKET);
    }
    return done;
}

static void enqueue(Search *search, int32_t index, uint32_t rank) {
    VisitQueue *queue = &search->queues[rank];
    if (queue->first < 0)
        queue->first = index;
    else
        search->visits.items[queue->last].next = index;
    queue->last = index;
    search->top_queue = rank > search->top_queue ? rank : search->top_queue;
}

static int32_t dequeue(Search *search) {
    while (search->top_queue > 0 && search->queues[search->top_queue].first < 0)
        search->top_queue--;
    VisitQueue *queue = &search->queues[search->top_queue];
    int32_t index = queue->first;
    if (index >= 0) queue->first = search->visits.items[index].next;
    return index;
}

// Files `search->next`. A hurried state that is come to again with more time gets a new visit, so
// that the moves which lead to each stay true.
static void arrive_at_next(Search *search, Visit visit) {
    Graph *graph = search->graph;
    Value *state = search->next;
    size_t bytes = state_bytes(graph);
    bool hurried = state_is_ticking(graph, state);
    if (!hurried) {
        search_take_all(search, state, NULL, NULL);
        state_set_zone(graph, state, search->to.range.lowest);
        visit.left_s = FLT_MAX;
    }
    int32_t spot = hurried ? visit.spot : -1;
    memcpy((uint8_t *)state + bytes, &spot, sizeof spot);
    graph_work(graph, 20 + (int64_t)bytes);
    uint32_t number = table_number(&search->numbers, state, bytes + sizeof spot);
    if (number == search->latest.count) *ARRAY_PUSH(search->arena, &search->latest) = -1;
    int32_t *index = &search->latest.items[number];
    Visit *known = *index >= 0 ? &search->visits.items[*index] : NULL;
    if (known && known->run == search->run &&
        (!hurried || visit.left_s < known->left_s + WORTHWHILE_S))
        return;
    visit.state = known ? known->state : arena_copy(search->arena, state, 1, bytes);
    visit.wins = known && known->wins && !hurried;
    visit.run = search->run;
    visit.next = -1;
    if (!known || known->run == search->run) {
        graph_work(graph, STORING_WORK * (int64_t)(bytes + sizeof visit));
        *index = (int32_t)search->visits.count;
        known = ARRAY_PUSH(search->arena, &search->visits);
    }
    *known = visit;
    // Waiting is the last resort, and what is known to win is the first.
    bool waited = visit.parent >= 0 && !visit.move.stand && visit.move.kind != STEP_REST;
    uint32_t rank = waited ? 0 : amount_done(graph, state);
    enqueue(search, *index, visit.wins ? search->queue_count - 1 : rank);
}

static void try_rests(Search *search, int32_t index, Visit visit) {
    Graph *graph = search->graph;
    const Range *range = &search->from.range;
    for (uint32_t i = 0; i < range->count; i++) {
        int32_t zone = range->zones[i], spot = search->walks.arrivals[zone].spot;
        if (i > 0 && (spot < 0 || zone_may_close(graph, zone))) continue;
        memcpy(search->next, visit.state, state_bytes(graph));
        state_set_zone(graph, search->next, zone);
        state_rest(graph, search->next);
        if (state_is_ticking(graph, search->next)) continue;
        arrive_at_next(search, (Visit){.parent = index,
                                       .move = {STEP_REST, .zone = zone},
                                       .spot = spot < 0 ? visit.spot : spot});
    }
}

// What only helps can wait until the hurry is over, unless it answers only for a time.
static bool is_worth_a_hurry(const Graph *graph, const Move *move) {
    if (!move_only_helps(graph, move)) return true;
    const Node *node = &graph->nodes.items[move->node];
    return node->kind == NODE_EXIT || !node->brief || node->kind == PART_SWITCH ||
           node->kind == PART_SENSOR;
}

static void expand(Search *search, int32_t index, bool everything) {
    Graph *graph = search->graph;
    Outlook *outlook = &search->from;
    Visit visit = search->visits.items[index];
    bool hurried = visit.left_s < FLT_MAX, stand_counts = true;
    outlook_want(outlook, everything);
    outlook_list_moves(outlook, false);
    if (hurried) {
        walks_spread(&search->walks, outlook, visit.spot, visit.left_s);
        try_rests(search, index, visit);
    }
    for (uint32_t i = 0; i < outlook->moves.count && !graph_gave_up(graph); i++) {
        const Move *move = &outlook->moves.items[i];
        float left_s =
            hurried ? visit.left_s - move_time_s(&search->walks, outlook, move) : FLT_MAX;
        if (hurried ? left_s < 0 || !is_worth_a_hurry(graph, move) : move->again && !stand_counts)
            continue;
        move_make(outlook, move, search->next);
        if (move->node < graph->nodes.count) search->ever_on[move->node] = true;
        left_s = min_float(left_s, time_granted_s(graph, visit.state, search->next));
        stand_counts = left_s < FLT_MAX || anything_has_shut(graph, visit.state, search->next);
        // With no stand, there is no knowing where the player is when the clock starts.
        int32_t spot = (move->stand ? move->stand : &graph->zones.items[move->zone].middle)->spot;
        arrive_at_next(search, (Visit){.parent = index,
                                       .move = *move,
                                       .spot = spot,
                                       .left_s = move->stand ? left_s : 0});
    }
}

// True when there is nothing more to be had.
static bool note_visit(Search *search, const Visit *visit) {
    const Graph *graph = search->graph;
    const Range *range = &search->from.range;
    // In a hurry, the range may be more than there is time for.
    bool hurried = visit->left_s < FLT_MAX, all = true;
    for (uint32_t i = 0; i < (hurried ? 1 : range->count); i++)
        search->ever_in[range->zones[i]] = true;
    uint32_t required = 0;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        uint8_t kind = graph->nodes.items[i].kind;
        search->ever_on[i] |= node_is_on(graph, visit->state, i);
        required += visit->state[i] == ON && node_is_required(graph, &graph->nodes.items[i]);
        all &=
            search->ever_on[i] || (kind != NODE_PICKUP && kind != NODE_LAMP && kind != NODE_EXIT);
    }
    if (!hurried && (!search->furthest || required > search->most_required)) {
        search->furthest = visit->state;
        search->most_required = required;
    }
    return all;
}

static int32_t run(Search *search, const Value *state, bool everything) {
    Graph *graph = search->graph;
    search->run++;
    search->top_queue = 0;
    search->furthest = NULL;
    memset(search->queues, -1, search->queue_count * sizeof *search->queues);
    memset(search->ever_on, 0, graph->nodes.count);
    memset(search->ever_in, 0, graph->zones.count);
    graph_work(graph, search->queue_count / 4);
    memcpy(search->next, state, state_bytes(graph));
    state_rest(graph, search->next);
    arrive_at_next(search, (Visit){.parent = -1, .spot = graph->zones.items[0].middle.spot});
    for (int32_t index; (index = dequeue(search)) >= 0 && !graph_gave_up(graph);) {
        const Visit *visit = &search->visits.items[index];
        if (!everything && (visit->wins || visit->state[graph->exit] == ON)) return index;
        outlook_take(&search->from, visit->state);
        if (note_visit(search, visit) && everything) return index;
        expand(search, index, everything);
    }
    return -1;
}

int32_t search_win(Search *search, const Value *state) {
    int32_t won = run(search, state, false);
    for (int32_t index = won; index >= 0; index = search->visits.items[index].parent)
        search->visits.items[index].wins = true;
    return won;
}

void search_everything(Search *search, const Value *state) { run(search, state, true); }
