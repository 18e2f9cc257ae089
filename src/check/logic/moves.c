#include "check/logic/moves.h"

#include <string.h>

#include "check/logic/nodes.h"
#include "level/loads.h"

Outlook outlook_create(Arena *arena, Graph *graph) {
    return (Outlook){arena,
                     graph,
                     .range = range_create(arena, graph),
                     .wanted = ARENA_NEW(arena, bool, graph->nodes.count),
                     .other = range_create(arena, graph),
                     .taken = ARENA_NEW(arena, bool, graph->zones.count),
                     .stack = ARENA_NEW(arena, uint16_t, graph->nodes.count)};
}

void outlook_take(Outlook *outlook, const Value *state) {
    outlook->state = state;
    state_signals(outlook->graph, state, &outlook->signals);
    graph_work(outlook->graph, 10 + outlook->graph->first_thing);
    range_flood(&outlook->range, outlook->graph, state, &outlook->signals);
}

static void want(Outlook *outlook, uint32_t node, uint32_t *count) {
    if (outlook->wanted[node] ||
        (outlook->state[node] == ON && outlook->graph->nodes.items[node].latches))
        return;
    outlook->wanted[node] = true;
    outlook->stack[(*count)++] = (uint16_t)node;
}

void outlook_want(Outlook *outlook, bool everything) {
    Graph *graph = outlook->graph;
    memset(outlook->wanted, 0, graph->nodes.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        if (node->kind == NODE_EXIT || node_is_required(graph, node) ||
            node_bars_the_way(graph, node) ||
            (everything && (node->kind == NODE_PICKUP || node->kind == NODE_LAMP)))
            want(outlook, i, &count);
    }
    graph_work(graph, 3 * (int64_t)graph->nodes.count);
    while (count > 0) {
        const Node *node = &graph->nodes.items[outlook->stack[--count]];
        graph_work(graph, node->inputs.count);
        for (uint32_t i = 0; i < node->inputs.count; i++)
            want(outlook, node->inputs.items[i], &count);
    }
}

static void add(Outlook *outlook, Move move) {
    graph_work(outlook->graph, 2);
    *ARRAY_PUSH(outlook->arena, &outlook->moves) = move;
}

// A move from each stand of `at` that is in range.
static void add_from_stands(Outlook *outlook, const Node *at, Move move, bool lucky) {
    uint32_t before = outlook->moves.count;
    for (uint32_t i = 0; i < at->sites.count; i++) {
        const Site *site = &at->sites.items[i];
        uint32_t before_site = outlook->moves.count;
        graph_work(outlook->graph, site->count);
        for (uint32_t j = 0; j < site->count; j++) {
            move.stand = &site->items[j];
            if (!range_has_stand(&outlook->range, outlook->graph, outlook->state, move.stand))
                continue;
            move.zone = move.stand->zone;
            move.again = outlook->moves.count > before;
            add(outlook, move);
        }
        if (lucky || outlook->moves.count > before_site) continue;
        outlook->moves.count = before;
        return;
    }
}

static void add_deed(Outlook *outlook, StepKind kind, uint32_t node, Value value, bool lucky) {
    add_from_stands(outlook, &outlook->graph->nodes.items[node],
                    (Move){kind, false, (uint16_t)node, value}, lucky);
}

static void add_happening(Outlook *outlook, int kind, uint32_t node, Value value) {
    int32_t zone = state_zone(outlook->graph, outlook->state);
    add(outlook, (Move){(uint8_t)kind, false, (uint16_t)node, value, zone});
}

// Turns that send the light nowhere are all alike, so it stops at only the first of them.
static Value next_turns(const Graph *graph, const Node *mirror, Value turns) {
    int32_t period = mirror_period(node_part(graph, mirror)), idle = 0;
    while (idle < period && mirror->telling_turns >> idle % 64 & 1) idle++;
    do turns = (Value)((turns + 1) % period);
    while (turns != idle && !(mirror->telling_turns >> turns % 64 & 1));
    return turns;
}

static void add_put_downs(Outlook *outlook, uint32_t load) {
    Graph *graph = outlook->graph;
    const Range *range = &outlook->range;
    memset(outlook->taken, 0, graph->zones.count);
    for (uint32_t i = 0; i < range->count; i++) {
        const Zone *zone = &graph->zones.items[range->zones[i]];
        if (outlook->taken[range->zones[i]] || zone->covers.count > 0) continue;
        // Ground that nothing can ever part is all one place to leave it in.
        range_flood_lasting(&outlook->other, graph, outlook->state, range->zones[i]);
        int32_t place = range->zones[i];
        for (uint32_t j = 0; j < outlook->other.count; j++) {
            int32_t other = outlook->other.zones[j];
            outlook->taken[other] = true;
            if (other < place && range->has[other] && !graph->zones.items[other].covers.count)
                place = other;
        }
        add(outlook, (Move){STEP_PUT_DOWN, false, (uint16_t)load, (Value)(LOAD_IN_ZONE + place),
                            place, &graph->zones.items[place].middle});
    }
}

static bool is_kept(const Graph *graph, uint32_t load) {
    return load_is_kept(node_part(graph, &graph->nodes.items[load]));
}

static void add_load_moves(Outlook *outlook, uint32_t load) {
    const Graph *graph = outlook->graph;
    Value value = outlook->state[load];
    if (load_with(graph, outlook->state, ON) != NO_NODE) return;
    if (value != OFF && is_kept(graph, load)) return;
    Move lift = {STEP_LIFT, false, (uint16_t)load, ON};
    if (value < LOAD_IN_ZONE) {
        add_from_stands(outlook,
                        &graph->nodes.items[value == OFF ? load : value - (uint32_t)LOAD_AT_PART],
                        lift, true);
        return;
    }
    lift.zone = value - LOAD_IN_ZONE;
    lift.stand = &graph->zones.items[lift.zone].middle;
    if (outlook->range.has[lift.zone]) add(outlook, lift);
}

static void add_placing(Outlook *outlook, uint32_t index) {
    const Graph *graph = outlook->graph;
    const Node *node = &graph->nodes.items[index];
    int32_t load = load_with(graph, outlook->state, ON);
    Value there = (Value)(LOAD_AT_PART + index);
    if (load == NO_NODE || load_with(graph, outlook->state, there) != NO_NODE) return;
    if (node->kind == PART_PLATE && is_kept(graph, (uint32_t)load)) return;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (node->inputs.items[i] == load)
            add_from_stands(outlook, node, (Move){STEP_PLACE, false, (uint16_t)load, there}, true);
}

static bool ghosts_are_enough(const Level *level, int32_t count) {
    for (uint32_t i = 0; i < level->events.count; i++)
        count -= level->events.items[i].action == SCRIPT_GHOST;
    return level->ghost_count > 0 || count <= 0;
}

// When it comes, among those of its kind; FLT_MAX for what is not waited for, or never comes.
static float turn_of(const Outlook *outlook, uint32_t index) {
    const Graph *graph = outlook->graph;
    const Node *node = &graph->nodes.items[index];
    if (!outlook->wanted[index]) return FLT_MAX;
    if (node->kind == NODE_EVENT)
        return node->mode == TRIGGER_TIMER &&
                       node_is_ready(graph, outlook->state, &outlook->signals, index)
                   ? (float)node_event(graph, node)->count
                   : FLT_MAX;
    const Part *part = node_part(graph, node);
    if (node->kind == PART_KILLS)
        return ghosts_are_enough(graph->level, part->count) ? (float)part->count : FLT_MAX;
    return part->height_m <= graph->level->tide_m ? part->height_m : FLT_MAX;
}

static void add_waiting(Outlook *outlook, uint32_t index) {
    Graph *graph = outlook->graph;
    uint8_t kind = graph->nodes.items[index].kind;
    float turn = turn_of(outlook, index);
    if (turn == FLT_MAX) return;
    graph_work(graph, graph->nodes.count);
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        if (graph->nodes.items[i].kind == kind && turn_of(outlook, i) < turn) return;
    add_happening(outlook, kind == NODE_EVENT ? STEP_EVENT : STEP_AWAIT, index,
                  kind == NODE_EVENT ? PENDING : ON);
}

// Once its boss is taken on, each phase comes in its turn, wherever the player then is.
static void add_phase(Outlook *outlook, uint32_t index) {
    const Node *node = &outlook->graph->nodes.items[index];
    bool due = outlook->state[index] == OFF && node->inputs.count > 0;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        due &= outlook->state[node->inputs.items[i]] == ON;
    if (due) add_happening(outlook, STEP_AWAIT, index, ON);
}

static bool has_all(const Outlook *outlook, bool bosses_too) {
    const Graph *graph = outlook->graph;
    for (uint32_t i = graph->first_thing; i < graph->first_event; i++) {
        const Node *node = &graph->nodes.items[i];
        if (outlook->state[i] != ON && node_is_required(graph, node) &&
            (bosses_too || node->kind != NODE_BOSS))
            return false;
    }
    return true;
}

static void add_switching(Outlook *outlook, uint32_t index) {
    const Node *node = &outlook->graph->nodes.items[index];
    bool off = outlook->state[index] == OFF;
    if ((node->when && !outlook->signals.on[node->when]) || (!off && node->mode != SWITCH_TOGGLE))
        return;
    add_deed(outlook, STEP_USE, index, node->mode == SWITCH_PULSE ? PENDING : off, true);
}

static void add_moves_of(Outlook *outlook, uint32_t index, bool lucky) {
    const Graph *graph = outlook->graph;
    const Node *node = &graph->nodes.items[index];
    Value value = outlook->state[index];
    bool ready = (node->kind >= NODE_PICKUP || node->kind == PART_CREW || node->kind == PART_DIG) &&
                 node_is_ready(graph, outlook->state, &outlook->signals, index);
    switch (node->kind) {
    case PART_SWITCH: add_switching(outlook, index); break;
    case PART_LOAD: add_load_moves(outlook, index); break;
    case PART_PLATE:
    case PART_SOCKET: add_placing(outlook, index); break;
    case PART_PHASE: add_phase(outlook, index); break;
    case PART_KILLS:
    case PART_TIDE: add_waiting(outlook, index); break;
    case PART_MIRROR:
        if (next_turns(graph, node, value) != value)
            add_deed(outlook, STEP_TURN, index, next_turns(graph, node, value), true);
        break;
    case PART_SENSOR:
    case PART_INK:
    case PART_BARRIER:
        if (value == OFF && node->sends) add_deed(outlook, STEP_BEAM, index, ON, true);
        break;
    case PART_DIG:
        if (ready) add_deed(outlook, STEP_DIG, index, ON, true);
        break;
    case PART_CREW:
        if (ready) add_deed(outlook, STEP_CREW, index, ON, true);
        break;
    case NODE_PICKUP:
    case NODE_DOOR:
        if (ready)
            add_deed(outlook, node->kind == NODE_DOOR ? STEP_OPEN : STEP_TAKE, index, ON, lucky);
        break;
    case NODE_BOSS:
    case NODE_EXIT:
        if (ready &&
            (!node_waits_for_finds(graph, node) || has_all(outlook, node->kind == NODE_EXIT)))
            add_deed(outlook, node->kind == NODE_EXIT ? STEP_LEAVE : STEP_BOSS, index, ON, true);
        break;
    case NODE_EVENT:
        if (ready) add_deed(outlook, STEP_GO, index, PENDING, true);
        add_waiting(outlook, index);
        break;
    case NODE_LAMP:
        if (value == OFF) add_deed(outlook, STEP_LIGHT, index, ON, true);
        break;
    default: break;
    }
}

// Steps over the edge of the range. These set no node, so they name the place of the zone's value.
static void add_crossings(Outlook *outlook) {
    Graph *graph = outlook->graph;
    const Range *range = &outlook->range;
    const Zone *zones = graph->zones.items;
    memset(outlook->taken, 0, graph->zones.count);
    for (uint32_t i = 0; i < range->count; i++) {
        const Zone *from = &zones[range->zones[i]];
        graph_work(graph, 2 + 2 * from->neighbours.count);
        for (uint32_t j = 0; j < from->neighbours.count; j++) {
            uint16_t to = from->neighbours.items[j];
            if (range->has[to] || outlook->taken[to] || !zone_admits(graph, outlook->state, to))
                continue;
            outlook->taken[to] = true;
            bool onto = zone_answers(graph, outlook->state, &outlook->signals, to);
            add(outlook, (Move){STEP_GO, false, (uint16_t)graph->nodes.count, to, to,
                                onto ? &zones[to].middle : &from->middle});
        }
    }
}

void outlook_list_moves(Outlook *outlook, bool lucky) {
    Graph *graph = outlook->graph;
    outlook->moves.count = 0;
    graph_work(graph, 3 * (int64_t)graph->nodes.count);
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        if (outlook->wanted[i]) add_moves_of(outlook, i, lucky);
        if (lucky && node_is_ticking(graph, outlook->state, i))
            add_happening(outlook, MOVE_RUN_OUT, i, graph->nodes.items[i].kind == NODE_EVENT);
    }
    int32_t load = load_with(graph, outlook->state, ON);
    if (load != NO_NODE && !is_kept(graph, (uint32_t)load)) add_put_downs(outlook, (uint32_t)load);
    add_crossings(outlook);
}

bool move_only_helps(const Graph *graph, const Move *move) {
    if (!move->stand || move->node == graph->nodes.count) return false;
    const Node *node = &graph->nodes.items[move->node];
    if (node->kind == PART_SWITCH) return !node->harms && move->value == ON;
    return !node->harms && node->latches;
}

void move_make(const Outlook *outlook, const Move *move, Value *out) {
    Graph *graph = outlook->graph;
    Signals signals = outlook->signals;
    memcpy(out, outlook->state, state_bytes(graph));
    state_set_zone(graph, out, move->zone);
    out[move->node] = move->value;
    state_settle(graph, out, &signals);
}

bool state_is_ticking(const Graph *graph, const Value *state) {
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        if (node_is_ticking(graph, state, i)) return true;
    return false;
}

void state_rest(Graph *graph, Value *state) {
    Signals signals;
    state_signals(graph, state, &signals);
    // One timer may start another, and the shortest ends first.
    for (uint32_t round = 0; round < 4 * graph->nodes.count && !graph_gave_up(graph); round++) {
        const Node *first = NULL;
        for (uint32_t i = 0; i < graph->nodes.count; i++) {
            const Node *node = &graph->nodes.items[i];
            if (node_is_ticking(graph, state, i) &&
                (!first || node->duration_s < first->duration_s))
                first = node;
        }
        if (!first) return;
        state[first - graph->nodes.items] = first->kind == NODE_EVENT;
        state_settle(graph, state, &signals);
    }
}
