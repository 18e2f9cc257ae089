#include "check/logic/dead_ends.h"

#include <string.h>

#include "sim/space/reach.h"
#include "sim/tuning.h"

typedef struct {
    const Value *state;
    int32_t parent;
    Move move;
} Reached;

typedef struct {
    Graph *graph;
    Arena *arena;
    Table numbers;
    ARRAY(Reached) states;
    Outlook from, to;
    Value *next;
    bool *placed;         // for each zone: `next` has been filed with the player there
    bool *offered;        // for each node
    const float **runs_m; // for each node: from that switch to each cover, once it is asked for
} Explorer;

// Files `next` with the player in a zone.
static void reach(Explorer *explorer, int32_t parent, const Move *move, int32_t zone) {
    if (explorer->placed[zone]) return;
    Graph *graph = explorer->graph;
    size_t bytes = state_bytes(graph);
    state_set_zone(graph, explorer->next, zone);
    outlook_take(&explorer->to, explorer->next);
    const Range *range = &explorer->to.range;
    for (uint32_t i = 0; i < range->count; i++) explorer->placed[range->zones[i]] = true;
    state_set_zone(graph, explorer->next, range->lowest);
    graph_work(graph, 20 + (int64_t)bytes);
    if (table_number(&explorer->numbers, explorer->next, bytes) < explorer->states.count) return;
    graph_work(graph, STORING_WORK * (int64_t)(bytes + sizeof(Reached)));
    *ARRAY_PUSH(explorer->arena, &explorer->states) =
        (Reached){arena_copy(explorer->arena, explorer->next, 1, bytes), parent, *move};
}

// How near to a cover the player could be at the moment of a move.
static float gap_m(const Graph *graph, const Move *move, const Cover *cover) {
    if (move->node < graph->nodes.count) {
        uint32_t node =
            move->kind == STEP_PLACE ? move->value - (uint32_t)LOAD_AT_PART : move->node;
        bool afar = move->kind == STEP_BEAM || move->kind == STEP_LIGHT || move->kind == STEP_CREW;
        Vec2 at_m = move->kind == STEP_LIFT ? move->stand->aim_m : graph->nodes.items[node].at_m;
        return footprint_distance(&cover->footprint, at_m, NULL) -
               (afar ? TUNING.flashlight.reach_m : USE_REACH_M + PART_RADIUS_M);
    }
    const Zone *zone = &graph->zones.items[move->stand->zone];
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < zone->covers.count; i++) {
        const Cover *trigger = &graph->covers.items[zone->covers.items[i]];
        if (trigger->kind != COVER_TRIP && trigger->kind != COVER_PLATE) continue;
        Vec2 outward, at_m = cover->footprint.centre_m;
        float distance_m = footprint_distance(&trigger->footprint, at_m, &outward);
        at_m = vec2_add_scaled(at_m, outward, -max_float(distance_m, 0));
        least_m = min_float(least_m, footprint_distance(&cover->footprint, at_m, NULL));
    }
    return least_m;
}

// A switch may be close to what it moves and yet a long way round, as on a balcony.
static float run_m(Explorer *explorer, const Move *move, uint32_t cover) {
    Graph *graph = explorer->graph;
    if (move->kind != STEP_USE || graph->nodes.items[move->node].kind != PART_SWITCH) return 0;
    const float **runs_m = &explorer->runs_m[move->node];
    if (!*runs_m)
        *runs_m = runs_from_switch_m(graph, explorer->arena, &graph->nodes.items[move->node]);
    return (*runs_m)[cover];
}

static bool is_in_dashing_range(Explorer *explorer, const Move *move, int32_t index) {
    const Graph *graph = explorer->graph;
    const Zone *zone = &graph->zones.items[index];
    bool closing = false;
    for (uint32_t i = 0; i < zone->covers.count; i++) {
        const Cover *cover = &graph->covers.items[zone->covers.items[i]];
        if (cover_is_open(graph, explorer->next, cover)) continue;
        if (!cover_is_open(graph, explorer->from.state, cover) ||
            gap_m(graph, move, cover) > dash_m(graph, cover) ||
            run_m(explorer, move, zone->covers.items[i]) > dash_m(graph, cover))
            return false;
        closing = true;
    }
    return closing;
}

static void reach_by_dashing(Explorer *explorer, int32_t parent, Move move) {
    const Graph *graph = explorer->graph;
    move.dashed = true;
    for (uint32_t index = 0; index < graph->zones.count; index++) {
        const Zone *zone = &graph->zones.items[index];
        bool beside = false;
        for (uint32_t i = 0; i < zone->neighbours.count; i++)
            beside |= explorer->placed[zone->neighbours.items[i]];
        if (beside && is_in_dashing_range(explorer, &move, (int32_t)index))
            reach(explorer, parent, &move, (int32_t)index);
    }
    graph_work(explorer->graph, 8 * (int64_t)graph->zones.count);
}

// Of things that are alike and all at hand, only the first is tried.
static bool is_needless(Explorer *explorer, const Move *move) {
    if (move->kind != STEP_TAKE && move->kind != STEP_LIGHT) return false;
    explorer->offered[move->node] = true;
    int32_t twin = explorer->graph->nodes.items[move->node].twin;
    return twin != NO_NODE && explorer->offered[twin];
}

// Where nothing ever closes, what helps and can be had now can be had at any time: so there is no
// need to try leaving it.
static bool is_a_matter_of_course(const Graph *graph, const Move *move) {
    return !graph->has_closers && move_only_helps(graph, move) &&
           !graph->nodes.items[move->node].when;
}

static void expand(Explorer *explorer, int32_t index) {
    Graph *graph = explorer->graph;
    Outlook *outlook = &explorer->from;
    outlook_take(outlook, explorer->states.items[index].state);
    outlook_want(outlook, true);
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        outlook->wanted[i] &= graph->nodes.items[i].matters;
    outlook_list_moves(outlook, true);
    memset(explorer->offered, 0, graph->nodes.count);
    for (uint32_t i = 0; i < outlook->moves.count; i++) {
        if (!is_a_matter_of_course(graph, &outlook->moves.items[i])) continue;
        outlook->moves.items[0] = outlook->moves.items[i];
        outlook->moves.count = 1;
    }
    bool shut = false;
    for (uint32_t i = 0; i < outlook->moves.count && !graph_gave_up(graph); i++) {
        const Move *move = &outlook->moves.items[i];
        if (is_needless(explorer, move)) continue;
        if (!move->again) {
            move_make(outlook, move, explorer->next);
            memset(explorer->placed, 0, graph->zones.count);
            shut = anything_has_shut(graph, outlook->state, explorer->next);
        }
        reach(explorer, index, move, move->zone);
        if (shut && move->stand && !move->again) reach_by_dashing(explorer, index, *move);
        // What happens by itself may find the player anywhere.
        for (uint32_t j = 0; shut && !move->stand && j < outlook->range.count; j++)
            reach(explorer, index, move, outlook->range.zones[j]);
    }
}

static DeadEnd trace_back(const Explorer *explorer, int32_t last) {
    DeadEnd dead_end = {true};
    const Reached *states = explorer->states.items;
    for (int32_t index = last; index > 0; index = states[index].parent)
        if (!is_a_matter_of_course(explorer->graph, &states[index].move))
            *ARRAY_PUSH(explorer->arena, &dead_end.moves) = states[index].move;
    return dead_end;
}

DeadEnd dead_end_find(Search *search, const Value *start) {
    Graph *graph = search->graph;
    Arena *arena = search->arena;
    Explorer explorer = {graph,
                         arena,
                         {arena},
                         .from = outlook_create(arena, graph),
                         .to = outlook_create(arena, graph),
                         .next = arena_copy(arena, start, 1, state_bytes(graph)),
                         .placed = ARENA_NEW(arena, bool, graph->zones.count),
                         .offered = ARENA_NEW(arena, bool, graph->nodes.count),
                         .runs_m = ARENA_NEW(arena, const float *, graph->nodes.count)};
    reach(&explorer, -1, &(Move){0}, state_zone(graph, start));
    for (int32_t i = 0; i < (int32_t)explorer.states.count && !graph_gave_up(graph); i++) {
        // A player can always wait for a timer, and the states that follow are looked at in turn.
        const Value *state = explorer.states.items[i].state;
        if (!state_is_ticking(graph, state) && search_win(search, state) < 0)
            return trace_back(&explorer, i);
        expand(&explorer, i);
    }
    return (DeadEnd){0};
}
