#include "check/logic/timing.h"

#include "sim/space/part_space.h"
#include "sim/space/reach.h"
#include "sim/tuning.h"

#define SETTING_OFF_S 0.3f // to turn and gather speed
#define WELL_IN_S 0.25f    // of walking, past the edge of a zone
#define HANDLING_S 0.8f    // to lift, place, or give a mirror one turn
#define BEAMING_S 1.2f
#define OFF_GRID_M 0.5f // a player need not stand on a spot, at either end of a run

static float pace_m_s(const Graph *graph, int spot) {
    const Level *level = graph->level;
    Vec2 at_m = spot_place(spot % graph->map->width, spot / graph->map->width);
    bool wades = level_has_sea(level) &&
                 level->tide_m - level_ground_m(level, at_m) > TUNING.player.wading_depth_m / 2;
    return TUNING.player.walk_m_s * (wades ? TUNING.player.wading_slow : 1);
}

static void arrive(Walks *walks, int zone, int spot, float time_s) {
    Arrival *arrival = &walks->arrivals[zone];
    if (arrival->spot < 0) *arrival = (Arrival){spot, time_s, time_s};
    if (time_s <= arrival->time_s || time_s > arrival->first_s + WELL_IN_S) return;
    arrival->spot = spot;
    arrival->time_s = time_s;
}

// Breadth first. A quicker way found later corrects a spot without queueing it again, so a time may
// be a little long, and never short.
static void expand(Walks *walks, const Graph *graph, int spot, float most_s) {
    static const int STEPS[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                    {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    float step_s = 1 / (SPOTS_PER_M * pace_m_s(graph, spot));
    for (int way = 0; way < 8; way++) {
        int across = STEPS[way][0], down = STEPS[way][1] * graph->map->width;
        int next = spot + across + down, zone = graph->zone_of[next];
        float time_s = walks->time_s[spot] + step_s * (way < 4 ? 1 : 1.414f);
        if (zone == NO_ZONE || time_s > most_s ||
            (way >= 4 &&
             (graph->zone_of[spot + across] != zone || graph->zone_of[spot + down] != zone)))
            continue;
        if (walks->time_s[next] == 0)
            walks->queue[walks->queued++] = next;
        else if (time_s >= walks->time_s[next])
            continue;
        walks->time_s[next] = time_s;
    }
}

void walks_spread(Walks *walks, const Outlook *outlook, int32_t from_spot, float most_s) {
    Graph *graph = outlook->graph;
    if (!walks->queue) {
        size_t spot_count = (size_t)graph->map->width * (size_t)graph->map->height;
        walks->time_s = ARENA_NEW(outlook->arena, float, spot_count);
        walks->queue = ARENA_NEW(outlook->arena, int32_t, spot_count);
        walks->arrivals = ARENA_NEW(outlook->arena, Arrival, graph->zones.count);
    }
    while (walks->queued > 0) walks->time_s[walks->queue[--walks->queued]] = 0;
    for (uint32_t i = 0; i < graph->zones.count; i++) walks->arrivals[i].spot = -1;
    walks->time_s[walks->queue[walks->queued++] = from_spot] = SETTING_OFF_S;
    for (uint32_t done = 0; done < walks->queued; done++) {
        int spot = walks->queue[done], zone = graph->zone_of[spot];
        arrive(walks, zone, spot, walks->time_s[spot]);
        if (outlook->range.has[zone] || zone == graph->zone_of[from_spot])
            expand(walks, graph, spot, most_s);
    }
    graph_work(graph, 16 * (int64_t)walks->queued + graph->zones.count);
}

static float doing_s(const Outlook *outlook, const Move *move) {
    const Graph *graph = outlook->graph;
    const Node *node = &graph->nodes.items[move->node];
    switch (move->kind) {
    case STEP_USE: {
        const Prop *prop = &graph->level->props.items[node_part(graph, node)->subject];
        const UseInfo *use = prop_use_info(prop);
        return use->kind != USE_NONE ? use->duration_s : HANDLING_S;
    }
    case STEP_TURN: {
        int32_t period = mirror_period(node_part(graph, node));
        return HANDLING_S * (float)((move->value + period - outlook->state[move->node]) % period);
    }
    case STEP_TAKE:
        return node_thing(graph, node)->buried || node_thing(graph, node)->stashed ? FLT_MAX : 0;
    case STEP_LIFT: return outlook->state[move->node] >= LOAD_IN_ZONE ? FLT_MAX : HANDLING_S;
    case STEP_PLACE: return HANDLING_S;
    case STEP_LIGHT:
    case STEP_BEAM: return BEAMING_S;
    case STEP_LEAVE: return TICK_S;
    case STEP_OPEN:
    case STEP_GO: return 0;
    default: return FLT_MAX;
    }
}

float move_time_s(const Walks *walks, const Outlook *outlook, const Move *move) {
    const Graph *graph = outlook->graph;
    if (!move->stand) return FLT_MAX;
    if (move->node < graph->nodes.count) {
        float walk_s = walks->time_s[move->stand->spot];
        return walk_s > 0 ? walk_s + doing_s(outlook, move) : FLT_MAX;
    }
    // Stepping off a plate is the beginning of the next walk.
    if (move->stand->zone != move->zone) return 0;
    const Arrival *arrival = &walks->arrivals[move->zone];
    if (arrival->spot < 0) return FLT_MAX;
    Vec2 edge_m = stand_place(graph, &(Stand){.spot = arrival->spot});
    return arrival->time_s +
           vec2_distance(edge_m, stand_place(graph, move->stand)) / pace_m_s(graph, arrival->spot);
}

static float opening_s(const Node *node) {
    if (node->kind == PART_MOVER) return node->duration_s;
    return node->kind == PART_BARRIER ? BARRIER_OPEN_S * BARRIER_PASSABLE : 0;
}

float time_granted_s(const Graph *graph, const Value *before, const Value *after) {
    float granted_s = FLT_MAX, lost_s = 0;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        if (after[i] == before[i]) continue;
        lost_s = max_float(lost_s, opening_s(node));
        if (node_is_ticking(graph, after, i) && !node_is_ticking(graph, before, i))
            granted_s = min_float(granted_s, node->duration_s);
    }
    return granted_s == FLT_MAX ? FLT_MAX : granted_s - lost_s;
}

float time_to_rest_s(const Graph *graph, const Value *state) {
    float most_s = 0;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        if (node_is_ticking(graph, state, i) && (node->harms || node->kind == PART_GATE))
            most_s = max_float(most_s, node->duration_s + BARRIER_SHUT_S);
    }
    return most_s;
}

float dash_m(const Graph *graph, const Cover *cover) {
    const Node *node = &graph->nodes.items[cover->node];
    float shutting_s =
        node->kind == PART_MOVER ? node->duration_s : BARRIER_SHUT_S * (1 - BARRIER_PASSABLE);
    return TUNING.player.sprint_m_s * shutting_s + TUNING.player.radius_m;
}

// A diagonal step counts as a straight one, which errs toward the player being quick.
const float *runs_from_switch_m(Graph *graph, Arena *arena, const Node *node) {
    const WalkMap *map = graph->map;
    size_t spot_count = (size_t)map->width * (size_t)map->height, queued = 0;
    float *runs_m = ARENA_NEW(arena, float, graph->covers.count);
    for (uint32_t i = 0; i < graph->covers.count; i++) runs_m[i] = FLT_MAX;
    Arena scratch = {0};
    int32_t *steps = ARENA_NEW(&scratch, int32_t, spot_count); // 1 + them; 0 until it is reached
    int32_t *queue = ARENA_NEW(&scratch, int32_t, spot_count);

    Footprint body = prop_footprint(&graph->level->props.items[node_part(graph, node)->subject]);
    Footprint around = body;
    around.margin_m += USE_REACH_M + OFF_GRID_M;
    SpotSpan span = walk_map_span(map, footprint_box(&around));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (graph->zone_of[y * map->width + x] != NO_ZONE &&
                reach_footprint(graph->space, &body, spot_place(x, y), USE_REACH_M + OFF_GRID_M))
                steps[queue[queued++] = y * map->width + x] = 1;

    for (size_t done = 0; done < queued; done++) {
        int32_t spot = queue[done];
        const Zone *zone = &graph->zones.items[graph->zone_of[spot]];
        for (uint32_t i = 0; i < zone->covers.count; i++) {
            float *run_m = &runs_m[zone->covers.items[i]];
            *run_m = min_float(*run_m, (float)(steps[spot] - 1) / SPOTS_PER_M - OFF_GRID_M);
        }
        for (int way = 0; way < 9; way++) {
            int32_t next = spot + way % 3 - 1 + (way / 3 - 1) * map->width;
            if (graph->zone_of[next] != NO_ZONE && !steps[next])
                steps[queue[queued++] = next] = steps[spot] + 1;
        }
    }
    graph_work(graph, 16 * (int64_t)queued + (int64_t)spot_count);
    arena_free(&scratch);
    return runs_m;
}
