#include "check/logic/nodes.h"

#include <string.h>

#include "level/lamps.h"
#include "sim/ghosts/traits.h"
#include "sim/space/part_space.h"

static uint8_t thing_node_kind(ThingKind kind) {
    if (thing_is_pickup(kind)) return NODE_PICKUP;
    if (thing_kind_is_boss(kind)) return NODE_BOSS;
    return kind == THING_DOOR ? NODE_DOOR : kind == THING_EXIT ? NODE_EXIT : NODE_START;
}

static Node *add_node(Graph *graph, uint8_t kind, uint32_t index, Vec2 at_m) {
    Node *node = ARRAY_PUSH(graph->arena, &graph->nodes);
    *node = (Node){kind, .index = index, .subject = NO_NODE, .twin = NO_NODE, .at_m = at_m};
    return node;
}

static void add_part(Graph *graph, uint32_t index) {
    const Part *part = &graph->level->parts.items[index];
    Node *node = add_node(graph, part->kind, index, part->place.at_m);
    node->mode = part->mode;
    node->sends = part->sends;
    node->when = part->kind == PART_LAMP ? 0 : part->when;
    node->duration_s = part->duration_s;
    if (part->kind == PART_THING) node->subject = (int32_t)(graph->first_thing + part->subject);
    if (part->kind == PART_EVENT) node->subject = (int32_t)(graph->first_event + part->subject);
}

static void add_lamp(Graph *graph, uint32_t prop) {
    const Level *level = graph->level;
    int part = level_find_part(level, PART_LAMP, prop);
    if (part < 0 && !level->props.items[prop].dead) return;
    if (part >= 0) graph->nodes.items[part].subject = (int32_t)graph->nodes.count;
    Node *node = add_node(graph, NODE_LAMP, prop, level->props.items[prop].place.at_m);
    if (part >= 0) node->when = level->parts.items[part].when;
}

static bool hears(const Graph *graph, const Node *node, Signal signal) {
    if (!signal) return false;
    return node->when == signal ||
           (node->kind == PART_GATE &&
            memchr(node_part(graph, node)->inputs, signal, MAX_GATE_INPUTS) != NULL);
}

static bool is_thing(const Graph *graph, const Node *node, ThingKind kind) {
    return node->kind == NODE_PICKUP && node_thing(graph, node)->kind == kind;
}

static bool counts_for(const Graph *graph, const Node *input, const LevelEvent *event) {
    if (input->kind == NODE_DOOR) return event->trigger == TRIGGER_DOORS || event->doors_opened > 0;
    return event->trigger == TRIGGER_ITEMS && node_is_find(graph, input);
}

static bool has_a_say(const Graph *graph, const Node *input, const Node *node) {
    if (hears(graph, node, input->sends) || input - graph->nodes.items == node->subject)
        return true;
    switch (node->kind) {
    case PART_ROOM: {
        if (input->kind != NODE_LAMP) return false;
        const Prop *lamp = &graph->level->props.items[input->index];
        return lamp->dead && lamp_room(graph->level, lamp) == node_part(graph, node)->subject;
    }
    case PART_SOCKET:
        return input->kind == PART_LOAD &&
               strcmp(node_part(graph, input)->label, node_part(graph, node)->label) == 0;
    case PART_PLATE: return input->kind == PART_LOAD;
    case PART_DIG: return is_thing(graph, input, THING_SHOVEL);
    case PART_PHASE:
        if (input->kind == NODE_BOSS)
            return thing_kind_boss(node_thing(graph, input)->kind) ==
                   node_part(graph, node)->subject;
        return input->kind == PART_PHASE &&
               node_part(graph, input)->subject == node_part(graph, node)->subject &&
               node_part(graph, input)->count < node_part(graph, node)->count;
    case NODE_DOOR:
        return is_thing(graph, input, THING_KEY) &&
               node_thing(graph, input)->lock == node_thing(graph, node)->lock;
    case NODE_PICKUP:
        return node_thing(graph, node)->buried && is_thing(graph, input, THING_SHOVEL);
    case NODE_EVENT: return counts_for(graph, input, node_event(graph, node));
    default: return false;
    }
}

static void add_input(Graph *graph, Node *node, uint32_t input) {
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (node->inputs.items[i] == input) return;
    *ARRAY_PUSH(graph->arena, &node->inputs) = (uint16_t)input;
}

void nodes_list(Graph *graph) {
    const Level *level = graph->level;
    graph->first_thing = level->parts.count;
    graph->first_event = graph->first_thing + level->things.count;
    for (uint32_t i = 0; i < level->parts.count; i++) add_part(graph, i);
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (thing->kind == THING_EXIT) graph->exit = graph->nodes.count;
        Vec2 at_m = thing->buried ? box2_centre(thing->area_m) : thing->place.at_m;
        add_node(graph, thing_node_kind(thing->kind), i, at_m)->when = thing->when;
    }
    for (uint32_t i = 0; i < level->events.count; i++) {
        const LevelEvent *event = &level->events.items[i];
        Node *node = add_node(graph, NODE_EVENT, i, box2_centre(event->area_m));
        node->mode = event->trigger;
        node->when = event->when;
        node->duration_s = event->delay_s;
    }
    for (uint32_t i = 0; i < level->props.count; i++) add_lamp(graph, i);

    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        Node *node = &graph->nodes.items[i];
        // Only parts send, and a lamp heeds nothing else.
        uint32_t count = node->kind == NODE_LAMP ? level->parts.count : graph->nodes.count;
        for (uint32_t input = 0; graph_work(graph, 2) && input < count; input++)
            if (has_a_say(graph, &graph->nodes.items[input], node))
                *ARRAY_PUSH(graph->arena, &node->inputs) = (uint16_t)input;
    }
}

static bool inputs_latch(const Graph *graph, const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (!graph->nodes.items[node->inputs.items[i]].latches) return false;
    return true;
}

static bool latches(const Graph *graph, const Node *node) {
    switch (node->kind) {
    case PART_SWITCH: return node->mode == SWITCH_ONCE;
    case PART_SENSOR: return node->duration_s <= 0;
    case PART_LAMP:
    case PART_BEAM: return inputs_latch(graph, node);
    case PART_GATE:
        return node->mode == GATE_IN_ORDER || node->mode == GATE_WITHIN ||
               (node->mode != GATE_NONE && inputs_latch(graph, node));
    case PART_BARRIER:
    case PART_MOVER:
        return node->mode == BARRIER_OPEN_AFTER ||
               (node->mode == BARRIER_OPEN_WHILE && inputs_latch(graph, node));
    case PART_PLATE:
    case PART_LOAD:
    case PART_SOCKET:
    case PART_MIRROR: return false;
    // A lamp too: no ghost puts out one that sends, and the rest can be lit again.
    default: return true;
    }
}

bool node_slides_into_a_wall(const Graph *graph, const Node *node) {
    const Part *part = node_part(graph, node);
    Footprint away = part_footprint(part, part->to_m);
    Box2 box_m = footprint_box(&away);
    for (int y = floor_to_int(box_m.min.y); (float)y < box_m.max.y; y++)
        for (int x = floor_to_int(box_m.min.x); (float)x < box_m.max.x; x++)
            if (level_cell_at(graph->level, (Vec2){(float)x, (float)y})->kind != CELL_WALL)
                return false;
    return true;
}

// May it be the worse for an input's coming on? A gate that minds order or time may, since an input
// that is on already cannot come on again.
static bool resents_inputs(const Graph *graph, const Node *node) {
    if (node->kind == PART_GATE) return node->mode != GATE_ALL && node->mode != GATE_ANY;
    if (node->kind == PART_MOVER) return !node_slides_into_a_wall(graph, node);
    return node->kind == PART_BARRIER && node->mode == BARRIER_SHUT_WHILE;
}

static bool remembers_inputs(const Node *node) {
    switch (node->kind) {
    case PART_GATE: return node->mode == GATE_IN_ORDER || node->mode == GATE_WITHIN;
    case PART_BARRIER:
    case PART_MOVER: return node->mode == BARRIER_OPEN_AFTER;
    case PART_CREW:
    case PART_MACHINE:
    case NODE_PICKUP:
    case NODE_LAMP: return true;
    case NODE_EVENT: return node->mode == TRIGGER_SIGNAL;
    default: return false;
    }
}

// One pass. True when it changed anything.
static bool spread_traits(Graph *graph) {
    bool changed = false;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        Node *node = &graph->nodes.items[i];
        if (!node->latches && latches(graph, node)) changed = node->latches = true;
        graph_work(graph, 1 + node->inputs.count);
        for (uint32_t j = 0; j < node->inputs.count; j++) {
            Node *input = &graph->nodes.items[node->inputs.items[j]];
            bool harms = node->harms || resents_inputs(graph, node);
            changed |= (harms && !input->harms) || (node->matters && !input->matters);
            input->harms |= harms;
            input->matters |= node->matters;
        }
    }
    return changed && !graph_gave_up(graph);
}

void nodes_spread(Graph *graph) {
    while (spread_traits(graph)) continue;
}

void nodes_classify(Graph *graph) {
    nodes_spread(graph);
    for (uint32_t i = 0; i < graph->nodes.count; i++) graph->nodes.items[i].brief = true;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        for (uint32_t j = 0; j < node->inputs.count; j++)
            graph->nodes.items[node->inputs.items[j]].brief &= remembers_inputs(node);
    }
}

bool node_bars_the_way(const Graph *graph, const Node *node) {
    if (node->kind == PART_BARRIER) return node->mode != BARRIER_SPECTRAL;
    return node->kind == PART_MOVER ||
           (node->kind == NODE_PICKUP && node_thing(graph, node)->kind == THING_KEY);
}

bool node_waits_for_finds(const Graph *graph, const Node *node) {
    return node->kind == NODE_EXIT ||
           ghost_traits(thing_kind_boss(node_thing(graph, node)->kind))->boss->waits_for_finds;
}

static void add_conditions(Graph *graph, Node *node, const Stand *stand) {
    for (uint32_t i = 0; i < stand->condition_count; i++) {
        Condition condition = stand->conditions[i];
        if (condition.turns >= 0)
            graph->nodes.items[condition.subject].telling_turns |= UINT64_C(1)
                                                                   << condition.turns % 64;
        add_input(graph, node,
                  condition.turns < 0 ? graph->covers.items[condition.subject].node
                                      : (uint32_t)condition.subject);
    }
}

static void add_inputs_of_stands(Graph *graph) {
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        Node *node = &graph->nodes.items[i];
        for (uint32_t site = 0; site < node->sites.count; site++)
            for (uint32_t j = 0; j < node->sites.items[site].count; j++)
                add_conditions(graph, node, &node->sites.items[site].items[j]);
    }
    for (uint32_t i = 0; i < graph->routes.count; i++) {
        const BeamRoute *route = &graph->routes.items[i];
        add_input(graph, &graph->nodes.items[route->target], route->beam);
        add_conditions(graph, &graph->nodes.items[route->target], &route->needs);
    }
}

void nodes_finish(Graph *graph) {
    add_inputs_of_stands(graph);
    nodes_spread(graph);
}
