#include "check/logic/zones.h"

#include <string.h>

#include "base/table.h"
#include "check/logic/nodes.h"
#include "sim/space/part_space.h"
#include "sim/tuning.h"

// A set of covers, as one cover added to an earlier set. Set 0 is empty.
typedef struct {
    uint32_t rest;
    uint16_t cover;
} CoverSet;

typedef struct {
    Graph *graph;
    Arena scratch;
    ARRAY(CoverSet) sets;
    Table set_numbers, borders;
    uint32_t *set_of; // for each spot
    int32_t *queue;
} Cutter;

static void add_cover(Graph *graph, Cover cover) {
    *ARRAY_PUSH(graph->arena, &graph->covers) = cover;
    graph->has_closers |= cover.closes;
}

static void add_obstacle(Graph *graph, uint16_t index) {
    const Node *node = &graph->nodes.items[index];
    const Part *part = node_part(graph, node);
    Cover cover = {.blocks = space_part_blocks(part), .closes = !node->latches, .node = index};
    cover.footprint = part_footprint(part, part->place.at_m);
    cover.kind = node->kind == PART_MOVER ? COVER_MOVER_HOME : COVER_BARRIER;
    if (node->mode == BARRIER_SPECTRAL) cover.closes = false;
    add_cover(graph, cover);
    if (node->kind == PART_MOVER && !node_slides_into_a_wall(graph, node))
        add_cover(graph, (Cover){COVER_MOVER_AWAY, cover.blocks, true, index,
                                 part_footprint(part, part->to_m)});
}

// The ground on which a node goes off, whether the player wants that or not.
static bool find_trip(const Graph *graph, const Node *node, Footprint *out) {
    if (node->kind == NODE_EVENT) {
        Box2 area_m = node_event(graph, node)->area_m;
        *out = (Footprint){node->at_m, {1, 0}, vec2_sub(area_m.max, node->at_m)};
        return node->mode == TRIGGER_ENTER;
    }
    if (node->kind == NODE_DOOR) {
        *out = graph->space->objects[FIRST_THING_OBJECT + node->index].footprint;
        out->margin_m += TUNING.door.reach_m;
        return true;
    }
    *out = footprint_round(node->at_m, TUNING.player.reach_m);
    return node->kind == NODE_PICKUP && !node_thing(graph, node)->buried &&
           !node_thing(graph, node)->stashed;
}

static void list_covers(Graph *graph) {
    for (uint16_t i = 0; i < (uint16_t)graph->nodes.count; i++) {
        Node *node = &graph->nodes.items[i];
        Footprint footprint;
        if (node->kind == PART_BARRIER || node->kind == PART_MOVER) add_obstacle(graph, i);
        if (node->kind == PART_PLATE && node->sends)
            add_cover(graph, (Cover){COVER_PLATE, 0, false, i,
                                     part_footprint(node_part(graph, node), node->at_m)});
        if (node->kind == NODE_DOOR)
            add_cover(graph,
                      (Cover){COVER_DOOR, BLOCKS_SIGHT | BLOCKS_REACH, false, i,
                              graph->space->objects[FIRST_THING_OBJECT + node->index].footprint});
        node->trips = node->harms && find_trip(graph, node, &footprint);
        if (node->trips) add_cover(graph, (Cover){COVER_TRIP, 0, false, i, footprint});
    }
}

static bool covers_spot(const Graph *graph, const Cover *cover, Vec2 at_m) {
    const Node *node = &graph->nodes.items[cover->node];
    if (cover->kind != COVER_TRIP && cover->kind != COVER_PLATE)
        return footprint_bars(&cover->footprint, at_m);
    Vec2 outward;
    float distance_m = footprint_distance(&cover->footprint, at_m, &outward);
    if (distance_m > 0) return false;
    if (node->kind != NODE_PICKUP && node->kind != NODE_DOOR) return true;
    Vec2 touched_m = vec2_add_scaled(at_m, outward, -distance_m - cover->footprint.margin_m);
    return space_line_is_clear(graph->space, at_m, touched_m, BLOCKS_REACH);
}

static uint32_t set_with(Cutter *cutter, uint32_t rest, uint16_t cover) {
    const uint32_t key[2] = {rest, cover};
    uint32_t number = 1 + table_number(&cutter->set_numbers, key, sizeof key);
    if (number == cutter->sets.count)
        *ARRAY_PUSH(&cutter->scratch, &cutter->sets) = (CoverSet){rest, cover};
    return number;
}

static void lay_cover(Cutter *cutter, uint16_t index) {
    Graph *graph = cutter->graph;
    const Cover *cover = &graph->covers.items[index];
    if (cover->kind == COVER_DOOR) {
        const Thing *door = node_thing(graph, &graph->nodes.items[cover->node]);
        if (!door->lock || door->open) return;
    }
    SpotSpan span = walk_map_barred_span(graph->map, &cover->footprint);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right && graph_work(graph, 16); x++) {
            int spot = y * graph->map->width + x;
            if (graph->map->spots[spot] & SPOT_FITS && covers_spot(graph, cover, spot_place(x, y)))
                cutter->set_of[spot] = set_with(cutter, cutter->set_of[spot], index);
        }
    }
}

// The roomy spot that is nearest to the mean of them all.
static int32_t middle_spot(const Graph *graph, const int32_t *spots, int count) {
    const WalkMap *map = graph->map;
    int64_t sum_x = 0, sum_y = 0;
    for (int i = 0; i < count; i++) {
        sum_x += spots[i] % map->width;
        sum_y += spots[i] / map->width;
    }
    int32_t middle = spots[0], least = INT32_MAX;
    for (int i = 0; i < count; i++) {
        int x = spots[i] % map->width - (int)(sum_x / count);
        int y = spots[i] / map->width - (int)(sum_y / count);
        int32_t cost = x * x + y * y + (map->spots[spots[i]] & SPOT_ROOMY ? 0 : 16);
        if (cost >= least) continue;
        least = cost;
        middle = spots[i];
    }
    return middle;
}

static void join(Cutter *cutter, uint16_t a, uint16_t b) {
    Graph *graph = cutter->graph;
    const uint16_t key[2] = {a, b};
    uint32_t known = cutter->borders.count;
    if (table_number(&cutter->borders, key, sizeof key) < known) return;
    *ARRAY_PUSH(graph->arena, &graph->zones.items[a].neighbours) = b;
    *ARRAY_PUSH(graph->arena, &graph->zones.items[b].neighbours) = a;
}

// Floods a new zone, and lists in `seeds` the spots beyond its border that have none yet.
typedef ARRAY(int32_t) Spots;
static void flood_zone(Cutter *cutter, int from, Spots *seeds) {
    Graph *graph = cutter->graph;
    const int steps[] = {1, -1, graph->map->width, -graph->map->width};
    int16_t number = (int16_t)graph->zones.count;
    Zone *zone = ARRAY_PUSH(graph->arena, &graph->zones);
    int queued = 0;
    graph->zone_of[cutter->queue[queued++] = from] = number;
    for (int done = 0; done < queued; done++) {
        for (size_t way = 0; way < COUNT_OF(steps); way++) {
            int spot = cutter->queue[done] + steps[way];
            if (!(graph->map->spots[spot] & SPOT_FITS) || graph->zone_of[spot] == number) continue;
            if (graph->zone_of[spot] != NO_ZONE)
                join(cutter, (uint16_t)number, (uint16_t)graph->zone_of[spot]);
            else if (cutter->set_of[spot] != cutter->set_of[from])
                *ARRAY_PUSH(&cutter->scratch, seeds) = spot;
            else
                graph->zone_of[cutter->queue[queued++] = spot] = number;
        }
    }
    zone->middle = (Stand){number, middle_spot(graph, cutter->queue, queued)};
    zone->middle.aim_m = stand_place(graph, &zone->middle);
    zone->plate = NO_NODE;
    for (uint32_t set = cutter->set_of[from]; set; set = cutter->sets.items[set].rest) {
        uint16_t cover = cutter->sets.items[set].cover;
        *ARRAY_PUSH(graph->arena, &zone->covers) = cover;
        if (graph->covers.items[cover].kind == COVER_PLATE)
            zone->plate = graph->covers.items[cover].node;
    }
}

void zones_cut(Graph *graph, int first_spot) {
    list_covers(graph);
    Cutter cutter = {graph};
    cutter.set_numbers.arena = cutter.borders.arena = &cutter.scratch;
    size_t spot_count = (size_t)graph->map->width * (size_t)graph->map->height;
    cutter.set_of = ARENA_NEW(&cutter.scratch, uint32_t, spot_count);
    cutter.queue = ARENA_NEW(&cutter.scratch, int32_t, spot_count);
    *ARRAY_PUSH(&cutter.scratch, &cutter.sets) = (CoverSet){0};
    for (uint16_t i = 0; i < (uint16_t)graph->covers.count; i++) lay_cover(&cutter, i);

    graph->zone_of = ARENA_NEW(graph->arena, int16_t, spot_count);
    memset(graph->zone_of, NO_ZONE, spot_count * sizeof *graph->zone_of);
    Spots seeds = {0};
    *ARRAY_PUSH(&cutter.scratch, &seeds) = first_spot;
    for (uint32_t i = 0; i < seeds.count && !graph_gave_up(graph); i++) {
        if (graph->zone_of[seeds.items[i]] != NO_ZONE) continue;
        flood_zone(&cutter, seeds.items[i], &seeds);
        if (graph->zones.count > MAX_ZONES) graph_work(graph, MAX_WORK + 1);
    }
    arena_free(&cutter.scratch);
}
