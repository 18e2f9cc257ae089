// The search keeps only the moves that were a choice. They are made again here, with the moves that
// it took as a matter of course put in between.
#include "check/plan.h"

#include <string.h>

#include "check/logic/build.h"
#include "check/logic/present.h"
#include "check/logic/search.h"

struct Planner {
    Graph *graph; // NULL when the level is past planning
};

typedef struct {
    Arena *arena;
    Graph *graph;
    Search *search;
    const Snapshot *now;
    Plan plan;
    Vec2 at_m;                      // where the latest step leaves the player
    int32_t turns[LEVEL_MAX_PARTS]; // of each mirror, all the way round
    bool moved[LEVEL_MAX_PARTS];    // each load, by this plan
} PlanWriter;

Planner *planner_create(Arena *arena, const Level *level) {
    Planner *planner = ARENA_NEW(arena, Planner, 1);
    Reachability *reach = reachability_begin(arena, level);
    if (!reach) return planner;
    Graph *graph = graph_build(arena, reach);
    if (!graph_gave_up(graph)) planner->graph = graph;
    return planner;
}

static PlanStep *add_step(PlanWriter *writer, StepKind kind, Vec2 stand_m, bool hurried) {
    PlanStep *step = ARRAY_PUSH(writer->arena, &writer->plan.steps);
    *step = (PlanStep){kind, hurried, .stand_m = stand_m, .aim_m = stand_m};
    writer->at_m = stand_m;
    return step;
}

static Vec2 place_of(const PlanWriter *writer, int32_t spot) {
    return stand_place(writer->graph, &(Stand){.spot = spot});
}

static Vec2 place_near(const PlanWriter *writer, Vec2 at_m, int32_t zone) {
    int32_t spot = spot_near(writer->graph, at_m, zone);
    return place_of(writer, spot >= 0 ? spot : writer->graph->zones.items[zone].middle.spot);
}

static void write_turn(PlanWriter *writer, PlanStep *step, const Move *move) {
    const Part *mirror = &writer->graph->level->parts.items[step->index];
    int32_t *turns = &writer->turns[step->index];
    while (*turns % mirror_period(mirror) != move->value) *turns = (*turns + 1) % mirror->count;
    step->turns = *turns;
    if (writer->plan.steps.count < 2 || step[-1].kind != STEP_TURN || step[-1].index != step->index)
        return;
    step[-1].turns = step->turns;
    writer->plan.steps.count--;
}

static void write_move(PlanWriter *writer, const Move *move, bool hurried) {
    const Graph *graph = writer->graph;
    Vec2 stand_m = move->stand ? stand_place(graph, move->stand) : writer->at_m;
    if (move->stand && move->node == graph->nodes.count) {
        bool steps_out = move->stand->zone != move->zone;
        add_step(writer, STEP_GO, steps_out ? place_near(writer, stand_m, move->zone) : stand_m,
                 hurried);
        return;
    }
    PlanStep *step = add_step(writer, move->kind, stand_m, hurried);
    const Node *node = &graph->nodes.items[move->node];
    step->index = move->kind == STEP_PLACE ? move->value - (uint32_t)LOAD_AT_PART : node->index;
    if (move->stand) step->aim_m = move->stand->aim_m;
    step->looks =
        move->kind == STEP_GO && node->kind == NODE_EVENT && trigger_is_a_look(node->mode);
    if (move->kind == STEP_TURN) write_turn(writer, step, move);
    if (move->kind != STEP_LIFT) return;
    // The graph knows only the zone that a load was left in.
    if (writer->now && !writer->moved[node->index] &&
        move->stand == &graph->zones.items[move->zone].middle) {
        step->aim_m = writer->now->parts[node->index].at_m;
        writer->at_m = step->stand_m = place_near(writer, step->aim_m, move->zone);
    }
    writer->moved[node->index] = true;
}

// The moves of a round may be made in any order, so it is always the nearest next.
static void write_round(void *context, Outlook *outlook) {
    PlanWriter *writer = context;
    const Graph *graph = writer->graph;
    outlook_want(outlook, false);
    while (outlook->wanted[graph->exit]) {
        const Move *nearest = NULL;
        float least_m = FLT_MAX;
        for (uint32_t i = 0; i < outlook->moves.count; i++) {
            const Move *move = &outlook->moves.items[i];
            float distance_m = vec2_distance(writer->at_m, stand_place(graph, move->stand));
            if (move->kind == STEP_LEAVE) distance_m = -1;
            if (!outlook->wanted[move->node] || distance_m >= least_m) continue;
            least_m = distance_m;
            nearest = move;
        }
        if (!nearest) return;
        outlook->wanted[nearest->node] = false;
        write_move(writer, nearest, false);
    }
}

static void write_visit(PlanWriter *writer, const Visit *visit, Value *state) {
    Graph *graph = writer->graph;
    Search *search = writer->search;
    const Visit *parent = &search->visits.items[visit->parent];
    bool hurried = parent->left_s < FLT_MAX;
    if (visit->move.kind == STEP_REST) {
        memcpy(state, parent->state, state_bytes(graph));
        state_set_zone(graph, state, visit->move.zone);
        state_rest(graph, state);
        float wait_s = time_to_rest_s(graph, parent->state);
        if (wait_s > 0 || anything_has_shut(graph, parent->state, state))
            add_step(writer, STEP_REST, place_of(writer, visit->spot), true)->wait_s = wait_s;
    } else {
        // Against the clock, stepping off a plate is left to the walk that follows.
        bool sets_off = visit->left_s < FLT_MAX && visit->move.node == graph->nodes.count &&
                        visit->move.stand->zone != visit->move.zone;
        if (!sets_off) write_move(writer, &visit->move, hurried);
        outlook_take(&search->from, parent->state);
        move_make(&search->from, &visit->move, state);
    }
    if (visit->left_s == FLT_MAX) search_take_all(search, state, write_round, writer);
}

static void write_plan(PlanWriter *writer, Value *state, int32_t won) {
    Search *search = writer->search;
    ARRAY(int32_t) path = {0};
    for (int32_t i = won; search->visits.items[i].parent >= 0; i = search->visits.items[i].parent)
        *ARRAY_PUSH(search->arena, &path) = i;
    float wait_s = time_to_rest_s(writer->graph, state);
    if (wait_s > 0) add_step(writer, STEP_REST, writer->at_m, false)->wait_s = wait_s;
    state_rest(writer->graph, state);
    search_take_all(search, state, write_round, writer);
    while (path.count > 0)
        write_visit(writer, &search->visits.items[path.items[--path.count]], state);
    writer->plan.wins = true;
}

Plan planner_plan(Planner *planner, Arena *arena, const Snapshot *now) {
    Graph *graph = planner->graph;
    if (!graph) return (Plan){0};
    graph->work = 0;
    Arena scratch = {0};
    PlanWriter writer = {arena, graph, search_create(&scratch, graph), now};
    writer.at_m =
        now ? snapshot_player(now)->at_m : level_find_thing(graph->level, THING_START)->place.at_m;
    for (uint32_t i = 0; now && i < graph->first_thing; i++) writer.turns[i] = now->parts[i].step;
    Value *state = arena_alloc(&scratch, 1, state_bytes(graph));
    if (!now) state_start(graph, state);
    int32_t won =
        !now || state_from_snapshot(graph, now, state) ? search_win(writer.search, state) : -1;
    graph->work = 0;
    if (won >= 0) write_plan(&writer, state, won);
    arena_free(&scratch);
    return writer.plan;
}
