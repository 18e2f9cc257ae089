// graph.h: a level boiled down to what its logic needs, worked out once.
//
// A node is whatever has a state: each part, thing and event, and each lamp that is waited for. A
// cover is ground that a node has a say over, such as a barrier's. The walk map is cut at the edges
// of covers into zones, so that where a player is comes down to one small number. A stand is a spot
// that a node can be worked from.
#pragma once

#include "sim/space/walk_map.h"

// A part's node has its PartKind, and these follow on.
enum {
    NODE_PICKUP = PART_KIND_COUNT,
    NODE_DOOR,
    NODE_BOSS,
    NODE_START,
    NODE_EXIT,
    NODE_EVENT,
    NODE_LAMP,
};

enum { NO_ZONE = -1, NO_NODE = -1, MAX_CONDITIONS = 10, MAX_ZONES = 4096 };

// A cover is out of the way of a line; or, where `turns` is not negative, a mirror is turned so.
typedef struct {
    int16_t subject, turns;
} Condition;

typedef struct {
    int32_t zone, spot; // a fixed beam's route has no zone
    Vec2 aim_m;
    uint32_t condition_count;
    Condition conditions[MAX_CONDITIONS];
} Stand;

// One place where something is, or may be: the stands that serve for it.
typedef ARRAY(Stand) Site;

typedef struct {
    uint8_t kind, mode;
    Signal sends, when;
    uint32_t index;  // in the level's parts, things, events or props
    int32_t subject; // the node that a part speaks for
    int32_t twin;    // an earlier node that is just like it, so that their order is of no account
    uint64_t telling_turns; // of a mirror: a bit for each that sends light anywhere
    float duration_s;
    Vec2 at_m;
    ARRAY(Site) sites;      // several where the seed chooses
    ARRAY(uint16_t) inputs; // the nodes that have a say in it
    bool latches;           // once on, it stays on
    bool harms;             // its coming on may take something away
    bool brief;             // all that heeds it remembers, so how long it is on is of no account
    bool trips;             // it goes off when walked into, and so has a cover in place of sites
    bool matters;           // it has a say in whether a player can get stuck
} Node;

typedef enum {
    COVER_DOOR,
    COVER_BARRIER,
    COVER_MOVER_HOME,
    COVER_MOVER_AWAY,
    COVER_TRIP,
    COVER_PLATE,
} CoverKind;

typedef struct {
    uint8_t kind;   // CoverKind
    uint8_t blocks; // BLOCKS_ flags, while it is shut
    bool closes;    // it may shut after it has been open
    uint16_t node;
    Footprint footprint;
} Cover;

typedef struct {
    ARRAY(uint16_t) covers;
    ARRAY(uint16_t) neighbours;
    int32_t plate; // the node of the one that it is on
    Stand middle;
} Zone;

// A way for the light of a fixed beam to come to a sensor or a mirror.
typedef struct {
    uint16_t beam, target;
    Stand needs;
} BeamRoute;

typedef struct {
    Arena *arena;
    const Level *level;
    const Space *space; // with no door, barrier or mover in the way
    const WalkMap *map;
    ARRAY(Node) nodes; // the parts come first, in their order
    uint32_t first_thing, first_event, exit;
    ARRAY(Cover) covers;
    ARRAY(Zone) zones; // the start is in the first
    int16_t *zone_of;  // for each spot
    ARRAY(BeamRoute) routes;
    bool has_closers;
    int64_t work; // done so far, in units of a few nanoseconds
} Graph;

// Every loop whose length a level decides stops once this much is done.
#define MAX_WORK INT64_C(400000000)
#define STORING_WORK 8 // for each byte that is kept, so that memory is bounded as well
static inline bool graph_work(Graph *graph, int64_t work) {
    graph->work += work;
    return graph->work <= MAX_WORK;
}
static inline bool graph_gave_up(const Graph *graph) { return graph->work > MAX_WORK; }

static inline const Part *node_part(const Graph *graph, const Node *node) {
    return &graph->level->parts.items[node->index];
}
static inline const Thing *node_thing(const Graph *graph, const Node *node) {
    return &graph->level->things.items[node->index];
}
static inline const LevelEvent *node_event(const Graph *graph, const Node *node) {
    return &graph->level->events.items[node->index];
}
static inline bool node_is_find(const Graph *graph, const Node *node) {
    return node->kind == NODE_PICKUP && (node_thing(graph, node)->kind == THING_ITEM ||
                                         node_thing(graph, node)->kind == THING_TREASURE);
}

// Does the exit wait for it?
static inline bool node_is_required(const Graph *graph, const Node *node) {
    return node->kind == NODE_BOSS ||
           (node_is_find(graph, node) && node_thing(graph, node)->required);
}

// A mirror has two faces, so half a circle brings it back to the same.
static inline int32_t mirror_period(const Part *mirror) {
    return max_int(mirror->count % 2 ? mirror->count : mirror->count / 2, 1);
}

static inline Vec2 stand_place(const Graph *graph, const Stand *stand) {
    return spot_place(stand->spot % graph->map->width, stand->spot / graph->map->width);
}
