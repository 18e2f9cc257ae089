#include "check/logic/state.h"

#include <string.h>

#include "sim/logic/gate_rules.h"
#include "sim/player/tools.h"

// Logic that feeds on itself may never come to rest.
enum { MAX_ROUNDS = 64 };

static bool cover_is_clear(const Value *state, const Cover *cover) {
    return (state[cover->node] != OFF) != (cover->kind == COVER_MOVER_AWAY);
}

bool stand_is_clear(const Graph *graph, const Value *state, const Stand *stand) {
    for (uint32_t i = 0; i < stand->condition_count; i++) {
        Condition condition = stand->conditions[i];
        if (condition.turns < 0 ? !cover_is_clear(state, &graph->covers.items[condition.subject])
                                : state[condition.subject] != condition.turns)
            return false;
    }
    return true;
}

static bool has_input(const Graph *graph, const Value *state, const Node *node, ThingKind kind) {
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Node *input = &graph->nodes.items[node->inputs.items[i]];
        if (input->kind == NODE_PICKUP && node_thing(graph, input)->kind == kind &&
            state[node->inputs.items[i]] == ON)
            return true;
    }
    return false;
}

static bool door_yields(const Graph *graph, const Value *state, const Node *door) {
    const Thing *thing = node_thing(graph, door);
    return !thing->lock || thing->open || has_input(graph, state, door, THING_KEY);
}

bool cover_is_open(const Graph *graph, const Value *state, const Cover *cover) {
    const Node *node = &graph->nodes.items[cover->node];
    if (cover->kind == COVER_DOOR) return door_yields(graph, state, node);
    return cover->kind == COVER_TRIP || cover->kind == COVER_PLATE ||
           node->mode == BARRIER_SPECTRAL || cover_is_clear(state, cover);
}

int32_t load_with(const Graph *graph, const Value *state, Value value) {
    for (uint32_t i = 0; i < graph->first_thing; i++)
        if (state[i] == value && graph->nodes.items[i].kind == PART_LOAD) return (int32_t)i;
    return NO_NODE;
}

static bool is_lit(const Graph *graph, const Value *state, uint32_t target) {
    for (uint32_t i = 0; i < graph->routes.count; i++) {
        const BeamRoute *route = &graph->routes.items[i];
        if (route->target == target && state[route->beam] == ON &&
            stand_is_clear(graph, state, &route->needs))
            return true;
    }
    return false;
}

bool node_is_on(const Graph *graph, const Value *state, uint32_t index) {
    switch (graph->nodes.items[index].kind) {
    case PART_MIRROR: return is_lit(graph, state, index);
    case PART_SWITCH:
    case PART_PLATE:
    case PART_SENSOR:
    case PART_BARRIER: return state[index] != OFF;
    default: return state[index] == ON;
    }
}

bool node_is_ticking(const Graph *graph, const Value *state, uint32_t index) {
    if (state[index] < PENDING) return false;
    const Node *node = &graph->nodes.items[index];
    switch (node->kind) {
    case PART_GATE: return node->mode == GATE_WITHIN;
    case PART_SWITCH:
    case PART_PLATE:
    case PART_SENSOR:
    case PART_BARRIER:
    case NODE_EVENT: return true;
    default: return false;
    }
}

void state_signals(const Graph *graph, const Value *state, Signals *out) {
    *out = (Signals){0};
    for (uint32_t i = 0; i < graph->first_thing; i++) {
        Signal sends = graph->nodes.items[i].sends;
        if (sends) out->on[sends] |= node_is_on(graph, state, i);
    }
}

static int32_t count_inputs(const Graph *graph, const Value *state, const Node *node, int kind) {
    int32_t count = 0;
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Node *input = &graph->nodes.items[node->inputs.items[i]];
        count += input->kind == kind && state[node->inputs.items[i]] == ON &&
                 !(kind == NODE_DOOR && node_thing(graph, input)->open);
    }
    return count;
}

static bool event_is_ready(const Graph *graph, const Value *state, const Node *node) {
    const LevelEvent *event = node_event(graph, node);
    int32_t doors = count_inputs(graph, state, node, NODE_DOOR);
    if (event->trigger == TRIGGER_ITEMS &&
        count_inputs(graph, state, node, NODE_PICKUP) < event->count)
        return false;
    return doors >= event->doors_opened &&
           (event->trigger != TRIGGER_DOORS || doors >= event->count);
}

bool node_is_ready(const Graph *graph, const Value *state, const Signals *signals, uint32_t index) {
    const Node *node = &graph->nodes.items[index];
    if (node->kind == NODE_DOOR) return state[index] == OFF && door_yields(graph, state, node);
    if (node->kind == NODE_EVENT)
        return state[index] == OFF && (!node->when || signals->on[node->when]) &&
               event_is_ready(graph, state, node);
    if (state[index] != (node->when ? PENDING : OFF)) return false;
    bool is_dug =
        node->kind == PART_DIG || (node->kind == NODE_PICKUP && node_thing(graph, node)->buried);
    return !is_dug || starting_tools(graph->level) >> TOOL_SHOVEL & 1 ||
           has_input(graph, state, node, THING_SHOVEL);
}

static Value step_gate(const Part *gate, Value value, const Signals *before, const Signals *now) {
    int on = 0, count = gate_input_count(gate);
    unsigned risen = 0;
    for (int i = 0; i < count; i++) {
        on += now->on[gate->inputs[i]];
        risen |= (unsigned)(now->on[gate->inputs[i]] && !before->on[gate->inputs[i]]) << i;
    }
    if (!gate_is_sequence(gate)) return gate_is_on(gate, on);
    if (value == ON) return ON;
    int got = value ? value - PENDING : 0;
    got = gate->mode == GATE_WITHIN ? got | (int)risen : gate_order_step(got, risen);
    if (got == (gate->mode == GATE_WITHIN ? (1 << count) - 1 : count)) return ON;
    return got ? (Value)(PENDING + got) : OFF;
}

// For what is on while it is held, and perhaps for a time after.
static Value step_held(const Node *node, Value value, bool held) {
    if (held || (value == ON && node->latches)) return ON;
    return value != OFF && node->duration_s > 0 && !node->brief ? PENDING : OFF;
}

static Value step_obstacle(const Node *node, Value value, bool signalled) {
    if (node->mode == BARRIER_SPECTRAL) return step_held(node, value, signalled);
    if (node->mode == BARRIER_OPEN_AFTER) return value == ON || signalled;
    return signalled != (node->mode == BARRIER_SHUT_WHILE);
}

static bool all_lamps_are_lit(const Value *state, const Node *room) {
    for (uint32_t i = 0; i < room->inputs.count; i++)
        if (state[room->inputs.items[i]] != ON) return false;
    return room->inputs.count > 0;
}

static Value step_node(const Graph *graph, const Value *state, uint32_t index,
                       const Signals *before, const Signals *now) {
    const Node *node = &graph->nodes.items[index];
    Value value = state[index];
    bool signalled = now->on[node->when];
    switch (node->kind) {
    case PART_LAMP:
    case PART_THING:
    case PART_EVENT: return state[node->subject] == ON;
    case PART_SWITCH: return value == PENDING && node->brief ? OFF : value;
    case PART_ROOM: return value == ON || all_lamps_are_lit(state, node);
    case PART_GATE: return step_gate(node_part(graph, node), value, before, now);
    case PART_BEAM: return !node->when || signalled;
    case PART_SOCKET: return load_with(graph, state, (Value)(LOAD_AT_PART + index)) != NO_NODE;
    case PART_SENSOR: return step_held(node, value, is_lit(graph, state, index));
    case PART_PLATE:
        return step_held(node, value,
                         graph->zones.items[state_zone(graph, state)].plate == (int32_t)index ||
                             load_with(graph, state, (Value)(LOAD_AT_PART + index)) != NO_NODE);
    case PART_BARRIER:
    case PART_MOVER: return step_obstacle(node, value, signalled);
    case PART_MACHINE: return value == ON || signalled;
    case PART_CREW: return value == OFF && signalled ? PENDING : value;
    case NODE_PICKUP:
        if (value != OFF || !signalled) return value;
        return node_thing(graph, node)->given ? ON : PENDING;
    case NODE_LAMP: return value == ON || (signalled && !before->on[node->when]);
    case NODE_EVENT:
        if (node->mode != TRIGGER_ENTER && node->mode != TRIGGER_TIMER &&
            !trigger_is_a_look(node->mode) && node_is_ready(graph, state, now, index))
            return PENDING;
        // Where it can do no harm, its delay only makes the player wait.
        return value == PENDING && !(node->harms && node->duration_s > 0) ? ON : value;
    default: return value;
    }
}

static bool spring_trips(const Graph *graph, Value *state, const Signals *signals) {
    const Zone *zone = &graph->zones.items[state_zone(graph, state)];
    bool sprung = false;
    for (uint32_t i = 0; i < zone->covers.count; i++) {
        const Cover *cover = &graph->covers.items[zone->covers.items[i]];
        if (cover->kind != COVER_TRIP || !node_is_ready(graph, state, signals, cover->node))
            continue;
        state[cover->node] = graph->nodes.items[cover->node].kind == NODE_EVENT ? PENDING : ON;
        sprung = true;
    }
    return sprung;
}

// As in a tick of the sim: the senders, then the gates in their order, then all that listens.
static bool step_all(const Graph *graph, Value *state, Signals *signals) {
    Signals now = {0};
    bool changed = false;
    for (int gates = 0; gates <= 1; gates++) {
        for (uint32_t i = 0; i < graph->first_thing; i++) {
            const Node *node = &graph->nodes.items[i];
            if ((node->kind == PART_GATE) != gates) continue;
            if (gates) state[i] = step_node(graph, state, i, signals, &now);
            if (node->sends) now.on[node->sends] |= node_is_on(graph, state, i);
        }
    }
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        if (graph->nodes.items[i].kind == PART_GATE) continue;
        Value value = step_node(graph, state, i, signals, &now);
        changed |= value != state[i];
        state[i] = value;
    }
    *signals = now;
    return spring_trips(graph, state, signals) || changed;
}

void state_settle(Graph *graph, Value *state, Signals *signals) {
    int64_t work = 20 + 2 * (graph->nodes.count + graph->first_thing + graph->routes.count);
    for (uint32_t round = 0; round < MAX_ROUNDS + graph->first_thing; round++)
        if (!step_all(graph, state, signals) || !graph_work(graph, work)) break;
    graph_work(graph, work);
}

Value load_lying_at(const Graph *graph, Vec2 at_m) {
    for (uint32_t i = 0; i < graph->covers.count; i++) {
        const Cover *cover = &graph->covers.items[i];
        if (cover->kind == COVER_PLATE && footprint_distance(&cover->footprint, at_m, NULL) <= 0)
            return (Value)(LOAD_AT_PART + cover->node);
    }
    return OFF;
}

void state_start(Graph *graph, Value *state) {
    memset(state, 0, state_bytes(graph));
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        if (node->kind == NODE_DOOR) state[i] = node_thing(graph, node)->open;
        if (node->kind == NODE_LAMP) state[i] = !graph->level->props.items[node->index].dead;
        if (node->kind == PART_LOAD) state[i] = load_lying_at(graph, node->at_m);
    }
    Signals signals = {0};
    state_settle(graph, state, &signals);
}
