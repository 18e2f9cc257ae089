#include "check/logic/present.h"

#include <string.h>

#include "sim/space/part_space.h"

#define NEAR_M 3.0f

// As far as the zones go, something may be on the wrong side of what it only leans on.
static bool is_under(const Graph *graph, const Snapshot *now, int32_t index, Vec2 at_m) {
    const Zone *zone = &graph->zones.items[index];
    int32_t plate = NO_NODE;
    for (uint32_t i = 0; i < graph->covers.count; i++) {
        const Cover *cover = &graph->covers.items[i];
        if (cover->kind == COVER_PLATE && footprint_distance(&cover->footprint, at_m, NULL) <= 0)
            plate = cover->node;
    }
    for (uint32_t i = 0; i < zone->covers.count; i++) {
        const Cover *cover = &graph->covers.items[zone->covers.items[i]];
        const Node *node = &graph->nodes.items[cover->node];
        bool shut = cover->kind == COVER_DOOR ? now->things[node->index].locked
                    : cover->kind == COVER_BARRIER
                        ? part_blocks(node_part(graph, node), &now->parts[node->index])
                    : cover->kind == COVER_MOVER_HOME
                        ? now->parts[node->index].progress == 0
                        : cover->kind == COVER_MOVER_AWAY && now->parts[node->index].progress == 1;
        if (shut) return false;
    }
    return zone->plate == plate;
}

static int32_t zone_at(const Graph *graph, const Snapshot *now, Vec2 at_m) {
    int32_t nearest = NO_ZONE;
    float least_m = FLT_MAX;
    SpotSpan span = walk_map_span(graph->map, box2_around(at_m, (Vec2){NEAR_M / 2, NEAR_M / 2}));
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int32_t zone = graph->zone_of[y * graph->map->width + x];
            float distance_m = vec2_distance(spot_place(x, y), at_m);
            if (zone == NO_ZONE || distance_m >= least_m || !is_under(graph, now, zone, at_m) ||
                !space_line_is_clear(graph->space, at_m, spot_place(x, y), BLOCKS_REACH))
                continue;
            least_m = distance_m;
            nearest = zone;
        }
    }
    return nearest;
}

int32_t spot_near(const Graph *graph, Vec2 at_m, int32_t zone) {
    int32_t nearest = -1;
    float least_m = FLT_MAX;
    SpotSpan span = walk_map_span(graph->map, box2_around(at_m, (Vec2){NEAR_M, NEAR_M}));
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int spot = y * graph->map->width + x;
            if (graph->zone_of[spot] != zone) continue;
            // One that has its own zone all round it is clear of the edge.
            float distance_m = vec2_distance(spot_place(x, y), at_m);
            const int steps[] = {1, -1, graph->map->width, -graph->map->width};
            for (size_t i = 0; i < COUNT_OF(steps); i++)
                distance_m += graph->zone_of[spot + steps[i]] == zone ? 0 : 1.0f;
            if (distance_m >= least_m) continue;
            least_m = distance_m;
            nearest = spot;
        }
    }
    return nearest;
}

static Value load_value(const Graph *graph, const Snapshot *now, const Node *node) {
    const PartSnapshot *load = &now->parts[node->index];
    if (load->on) return ON;
    if (load->step) return (Value)(LOAD_AT_PART + load->step - 1);
    Value value = load_lying_at(graph, load->at_m);
    if (value != OFF || vec2_distance(load->at_m, node->at_m) == 0) return value;
    int32_t zone = zone_at(graph, now, load->at_m);
    return zone == NO_ZONE ? OFF : (Value)(LOAD_IN_ZONE + zone);
}

static Value part_value(const Graph *graph, const Snapshot *now, const Node *node) {
    const PartSnapshot *shown = &now->parts[node->index];
    switch (node->kind) {
    case PART_LOAD: return load_value(graph, now, node);
    case PART_MIRROR: return (Value)(shown->step % mirror_period(node_part(graph, node)));
    case PART_SWITCH: return shown->on && node->mode == SWITCH_PULSE ? PENDING : shown->on;
    case PART_MOVER: return shown->step ? shown->step > 0 : shown->progress > 0.5f;
    case PART_CREW: return !shown->on && node->when && shown->step ? PENDING : shown->on;
    case PART_GATE:
        if (!shown->on && node->mode == GATE_IN_ORDER && shown->step)
            return (Value)(PENDING + shown->step);
        return shown->on;
    default: return shown->on;
    }
}

static Value thing_value(const Graph *graph, const Snapshot *now, const Node *node) {
    const ThingSnapshot *shown = &now->things[node->index];
    if (node->kind == NODE_DOOR) return shown->progress > 0;
    if (node->kind == NODE_BOSS)
        return shown->state == THING_TAKEN &&
               !now->boss_phases[thing_kind_boss(node_thing(graph, node)->kind)];
    if (node->kind != NODE_PICKUP) return OFF;
    if (shown->state == THING_TAKEN || shown->state == THING_RISING) return ON;
    bool is_there = node_thing(graph, node)->buried ? !shown->locked : shown->state != THING_HIDDEN;
    return node->when && is_there ? PENDING : OFF;
}

bool state_from_snapshot(Graph *graph, const Snapshot *now, Value *state) {
    int32_t zone = zone_at(graph, now, snapshot_player(now)->at_m);
    if (zone == NO_ZONE) return false;
    memset(state, 0, state_bytes(graph));
    state_set_zone(graph, state, zone);
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        if (i < graph->first_thing)
            state[i] = part_value(graph, now, node);
        else if (i < graph->first_event)
            state[i] = thing_value(graph, now, node);
        if (node->kind == NODE_LAMP) state[i] = !(now->props[node->index] & PROP_DARK);
    }
    // An event shows only through its part, and so does a door that has been slammed since.
    for (uint32_t i = 0; i < graph->first_thing; i++) {
        const Node *node = &graph->nodes.items[i];
        if (state[i] == ON && (node->kind == PART_EVENT || node->kind == PART_THING))
            state[node->subject] = ON;
    }
    Signals signals;
    state_signals(graph, state, &signals);
    state_settle(graph, state, &signals);
    return true;
}
