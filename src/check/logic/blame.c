#include "check/logic/blame.h"

enum { MAX_CAUSES = 6 };

static const char *const PART_WORDS[PART_KIND_COUNT] = {
    [PART_SWITCH] = "switch",   [PART_LAMP] = "lamp",       [PART_ROOM] = "room",
    [PART_THING] = "thing",     [PART_EVENT] = "event",     [PART_GATE] = "gate",
    [PART_KILLS] = "kills",     [PART_TIDE] = "tide",       [PART_PLATE] = "plate",
    [PART_LOAD] = "load",       [PART_SOCKET] = "socket",   [PART_SENSOR] = "sensor",
    [PART_BEAM] = "beam",       [PART_MIRROR] = "mirror",   [PART_INK] = "ink",
    [PART_BARRIER] = "barrier", [PART_MOVER] = "mover",     [PART_CREW] = "crew",
    [PART_DIG] = "dig",         [PART_MACHINE] = "machine", [PART_PHASE] = "phase",
    [PART_BEACON] = "beacon",   [PART_SURGE] = "surge",
};

uint32_t node_object(const Graph *graph, uint32_t index) {
    const Node *node = &graph->nodes.items[index];
    if (node->kind < PART_KIND_COUNT) return node_part(graph, node)->id;
    if (node->kind == NODE_LAMP) return graph->level->props.items[node->index].id;
    return node->kind == NODE_EVENT ? node_event(graph, node)->id : node_thing(graph, node)->id;
}

const char *node_label(Arena *arena, const Graph *graph, uint32_t index) {
    const Node *node = &graph->nodes.items[index];
    const char *word = node->kind < PART_KIND_COUNT ? PART_WORDS[node->kind]
                       : node->kind == NODE_LAMP    ? "lamp"
                       : node->kind == NODE_EVENT   ? "event"
                                                    : THING_NAMES[node_thing(graph, node)->kind];
    return arena_format(arena, "object %u (%s) at (%.1f, %.1f)", node_object(graph, index), word,
                        node->at_m.x, node->at_m.y);
}

// One link of an explanation: what to say of a node, and the node to go on to, or NO_NODE.
typedef struct {
    const char *words;
    int32_t next;
} Cause;

typedef struct {
    Arena *arena;
    const Graph *graph;
    const bool *ever_on, *ever_in;
} Blamer;

static bool was_sent(const Blamer *blamer, Signal signal) {
    for (uint32_t i = 0; i < blamer->graph->first_thing; i++)
        if (blamer->graph->nodes.items[i].sends == signal && blamer->ever_on[i]) return true;
    return false;
}

static const char *signal_name(const Blamer *blamer, Signal signal) {
    return blamer->graph->level->signals.items[signal - 1];
}

static Cause blame_signal(const Blamer *blamer, Signal signal) {
    const Graph *graph = blamer->graph;
    Cause cause = {
        arena_format(blamer->arena, "waits for signal '%s'", signal_name(blamer, signal))};
    for (uint32_t i = 0; i < graph->first_thing; i++) {
        const Node *sender = &graph->nodes.items[i];
        if (sender->sends != signal) continue;
        cause.next = sender->subject == NO_NODE ? (int32_t)i : sender->subject;
        cause.words = arena_format(blamer->arena, "%s from", cause.words);
        return cause;
    }
    return (Cause){arena_format(blamer->arena, "%s, which nothing sends", cause.words), NO_NODE};
}

static int32_t first_input_never_on(const Blamer *blamer, const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (!blamer->ever_on[node->inputs.items[i]]) return node->inputs.items[i];
    return NO_NODE;
}

// The first cover on the shortest way from where the player has been to a zone.
static int32_t node_in_the_way(const Blamer *blamer, int32_t goal) {
    const Graph *graph = blamer->graph;
    bool *seen = ARENA_NEW(blamer->arena, bool, graph->zones.count);
    uint16_t *queue = ARENA_NEW(blamer->arena, uint16_t, graph->zones.count);
    uint32_t queued = 0;
    seen[queue[queued++] = (uint16_t)goal] = true;
    for (uint32_t done = 0; done < queued; done++) {
        const Zone *zone = &graph->zones.items[queue[done]];
        bool beside = false;
        for (uint32_t i = 0; i < zone->neighbours.count; i++) {
            uint16_t next = zone->neighbours.items[i];
            beside |= blamer->ever_in[next];
            if (!seen[next] && !blamer->ever_in[next]) seen[queue[queued++] = next] = true;
        }
        for (uint32_t i = 0; beside && i < zone->covers.count; i++) {
            const Cover *cover = &graph->covers.items[zone->covers.items[i]];
            if (cover->kind != COVER_TRIP && cover->kind != COVER_PLATE) return cover->node;
        }
    }
    return NO_NODE;
}

// Of the doors, barriers and movers that never got out of a stand's line.
static int32_t node_in_the_line(const Blamer *blamer, const Stand *stand) {
    for (uint32_t i = 0; i < stand->condition_count; i++) {
        Condition condition = stand->conditions[i];
        if (condition.turns >= 0) continue;
        return blamer->graph->covers.items[condition.subject].node;
    }
    return NO_NODE;
}

static Cause blame_site(const Blamer *blamer, const Node *node, const Site *site) {
    if (site->count == 0)
        return (Cause){node->kind == NODE_LAMP || node->kind == PART_SENSOR ||
                               node->kind == PART_INK
                           ? "cannot be beamed from anywhere that the player can stand"
                           : "is out of reach from anywhere that the player can stand",
                       NO_NODE};
    for (uint32_t i = 0; i < site->count; i++)
        if (blamer->ever_in[site->items[i].zone] && !site->items[i].condition_count)
            return (Cause){0};
    int32_t obstacle = blamer->ever_in[site->items[0].zone]
                           ? node_in_the_line(blamer, site->items)
                           : node_in_the_way(blamer, site->items[0].zone);
    if (obstacle == NO_NODE) return (Cause){0};
    return (Cause){node->sites.count > 1 ? "may be hidden behind" : "is behind", obstacle};
}

static Cause blame_place(const Blamer *blamer, uint32_t index) {
    const Graph *graph = blamer->graph;
    const Node *node = &graph->nodes.items[index];
    Cause cause = {0};
    for (uint32_t i = 0; i < node->sites.count && !cause.words; i++)
        cause = blame_site(blamer, node, &node->sites.items[i]);
    for (uint32_t i = 0; node->trips && i < graph->zones.count && !cause.words; i++) {
        const Zone *zone = &graph->zones.items[i];
        for (uint32_t j = 0; j < zone->covers.count; j++)
            if (graph->covers.items[zone->covers.items[j]].node == index && !blamer->ever_in[i])
                cause = blame_site(blamer, node, &(Site){(Stand[]){zone->middle}, 1});
    }
    return cause;
}

static Cause blame_gate(const Blamer *blamer, const Part *gate) {
    for (int i = 0; i < gate_input_count(gate) && gate->mode != GATE_NONE; i++)
        if (!was_sent(blamer, gate->inputs[i])) return blame_signal(blamer, gate->inputs[i]);
    const char *words = gate->mode == GATE_IN_ORDER ? "cannot be given its inputs in their order"
                        : gate->mode == GATE_WITHIN
                            ? "cannot surely be given all its inputs in time, at a walk"
                        : gate->mode == GATE_NONE ? "never has all its inputs off"
                                                  : "never has all its inputs on together";
    return (Cause){words, NO_NODE};
}

static Cause blame_obstacle(const Blamer *blamer, const Node *node) {
    bool sent = was_sent(blamer, node->when);
    if (node->when && !sent && node->mode != BARRIER_SHUT_WHILE)
        return blame_signal(blamer, node->when);
    if (!node->when) return (Cause){"has no signal to move it", NO_NODE};
    const char *name = signal_name(blamer, node->when);
    if (node->mode == BARRIER_SHUT_WHILE || node->kind == PART_MOVER)
        return (Cause){arena_format(blamer->arena, "signal '%s' keeps in the way", name), NO_NODE};
    return (Cause){arena_format(blamer->arena,
                                "signal '%s' does not hold open for long enough to walk through",
                                name),
                   NO_NODE};
}

static Cause blame_one(const Blamer *blamer, uint32_t index) {
    const Graph *graph = blamer->graph;
    const Node *node = &graph->nodes.items[index];
    if (node->kind == PART_BARRIER || node->kind == PART_MOVER) return blame_obstacle(blamer, node);
    if (node->kind == PART_GATE) return blame_gate(blamer, node_part(graph, node));
    if (node->when && !was_sent(blamer, node->when)) return blame_signal(blamer, node->when);
    Cause cause = blame_place(blamer, index);
    if (cause.words) return cause;
    int32_t input = first_input_never_on(blamer, node);
    if (input != NO_NODE) return (Cause){"needs", input};
    switch (node->kind) {
    case PART_TIDE: return (Cause){"is higher than the tide ever rises", NO_NODE};
    case PART_KILLS: return (Cause){"counts more ghosts than the level has", NO_NODE};
    case PART_ROOM: return (Cause){"has no dead lamps that can all be lit", NO_NODE};
    case PART_SOCKET: return (Cause){"cannot be brought a load of its label", NO_NODE};
    case PART_SENSOR:
    case PART_MIRROR: return (Cause){"no beam can be brought to", NO_NODE};
    case PART_SWITCH: return (Cause){"cannot be used at a time when it would answer", NO_NODE};
    default: return (Cause){"cannot be got to when it is needed", NO_NODE};
    }
}

const char *blame_node(Arena *arena, const Search *search, uint32_t node) {
    const Graph *graph = search->graph;
    Blamer blamer = {arena, graph, search->ever_on, search->ever_in};
    const char *words = node_label(arena, graph, node);
    uint32_t named[MAX_CAUSES];
    for (int count = 0; count < MAX_CAUSES; count++) {
        named[count] = node;
        Cause cause = blame_one(&blamer, node);
        words = arena_format(arena, count ? "%s, which %s" : "%s %s", words, cause.words);
        if (cause.next == NO_NODE) break;
        node = (uint32_t)cause.next;
        for (int i = 0; i <= count; i++)
            if (named[i] == node)
                return arena_format(arena, "%s object %u: a circle", words,
                                    node_object(graph, node));
        words = arena_format(arena, "%s %s", words, node_label(arena, graph, node));
    }
    return words;
}

// The plate or trip that a move crosses the edge of.
static int32_t node_crossed(const Graph *graph, const Move *move) {
    const Zone *zone = &graph->zones.items[move->stand->zone];
    for (uint32_t i = 0; i < zone->covers.count; i++) {
        const Cover *cover = &graph->covers.items[zone->covers.items[i]];
        if (cover->kind == COVER_TRIP || cover->kind == COVER_PLATE) return cover->node;
    }
    return zone->covers.count ? graph->covers.items[zone->covers.items[0]].node : NO_NODE;
}

const char *move_words(Arena *arena, const Graph *graph, const Move *move, int32_t *node) {
    static const char *const VERBS[] = {
        [STEP_TAKE] = "take",      [STEP_OPEN] = "open",        [STEP_USE] = "use",
        [STEP_LIGHT] = "light",    [STEP_BEAM] = "beam",        [STEP_TURN] = "turn",
        [STEP_LIFT] = "lift",      [STEP_PLACE] = "put it on",  [STEP_PUT_DOWN] = "put down",
        [STEP_GO] = "walk into",   [STEP_CREW] = "destroy",     [STEP_AWAIT] = "wait for",
        [STEP_EVENT] = "wait for", [STEP_BOSS] = "beat",        [STEP_LEAVE] = "leave by",
        [STEP_DIG] = "dig at",     [MOVE_RUN_OUT] = "wait out",

    };
    const char *verb = VERBS[move->kind],
               *after = move->dashed ? " and dash through what closes" : "";
    *node = move->kind == STEP_PLACE ? move->value - LOAD_AT_PART : move->node;
    if (move->node == graph->nodes.count) {
        *node = node_crossed(graph, move);
        if (*node == NO_NODE) return "walk on";
        if (move->stand->zone != move->zone) verb = "step out of";
    } else if (move->kind == STEP_PUT_DOWN) {
        Vec2 at_m = stand_place(graph, move->stand);
        return arena_format(arena, "put it down near (%.1f, %.1f)", at_m.x, at_m.y);
    }
    return arena_format(arena, "%s %s%s", verb, node_label(arena, graph, (uint32_t)*node), after);
}
