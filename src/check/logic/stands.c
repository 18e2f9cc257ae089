#include "check/logic/stands.h"

#include "level/staging.h"
#include "sim/light/beam_path.h"
#include "sim/space/part_space.h"
#include "sim/space/reach.h"
#include "sim/tuning.h"

#define SPARE_M 0.15f      // by which a stand is nearer than it need be, where there is a choice
#define SHORTFALL_M 0.05f  // and in any case
#define CONDITION_M 100.0f // what a condition counts for against a stand
#define COVERED_M 2.0f     // and being in a doorway or on a plate
#define FINE_M 3.0f        // further off than this, every other spot is enough
enum { TILE_SPOTS = 3 * SPOTS_PER_M };

typedef struct {
    Footprint footprint;
    float best_m, reach_m; // from its edge
    unsigned blocks;
    bool by_tiles; // where one stands is a matter of time, so a zone gets many stands
} Target;

bool stand_needs_line(Graph *graph, Stand *stand, Segment line_m, unsigned blocks) {
    graph_work(graph, 4 * (int64_t)graph->covers.count);
    for (uint32_t i = 0; i < graph->covers.count; i++) {
        const Cover *cover = &graph->covers.items[i];
        if (!(cover->blocks & blocks) || !footprint_cuts(&cover->footprint, line_m)) continue;
        if (stand->condition_count == MAX_CONDITIONS) return false;
        stand->conditions[stand->condition_count++] = (Condition){(int16_t)i, -1};
    }
    return true;
}

static float cost_m(const Graph *graph, const Target *target, const Stand *stand) {
    float distance_m = footprint_distance(&target->footprint, stand_place(graph, stand), NULL);
    bool covered = graph->zones.items[stand->zone].covers.count > 0;
    return fabsf(distance_m - target->best_m) + (covered ? COVERED_M : 0) +
           CONDITION_M * (float)stand->condition_count +
           (distance_m > target->reach_m - SPARE_M ? 1.0f : 0);
}

static Stand *find_rival(const Graph *graph, const Target *target, Site *site, const Stand *stand) {
    int width = graph->map->width;
    for (uint32_t i = 0; i < site->count; i++) {
        Stand *other = &site->items[i];
        bool same_tile = other->spot % width / TILE_SPOTS == stand->spot % width / TILE_SPOTS &&
                         other->spot / width / TILE_SPOTS == stand->spot / width / TILE_SPOTS;
        if (other->zone == stand->zone && (same_tile || !target->by_tiles)) return other;
    }
    return NULL;
}

static bool can_work(Graph *graph, const Target *target, Stand *stand) {
    Vec2 from_m = stand_place(graph, stand), outward, to_m = target->footprint.centre_m;
    float distance_m = footprint_distance(&target->footprint, from_m, &outward);
    graph_work(graph, 20 + (int64_t)(10 * target->reach_m));
    if (target->footprint.margin_m > 0 || target->footprint.half_size_m.x > 0) {
        to_m = vec2_add_scaled(from_m, outward, -max_float(distance_m - SHORTFALL_M, 0));
        if (target->blocks == BLOCKS_REACH &&
            !reach_footprint(graph->space, &target->footprint, from_m, target->reach_m))
            return false;
    }
    for (int side = -1; side <= 1 && target->blocks == BLOCKS_SIGHT; side += 2) {
        Vec2 aside_m = vec2_add_scaled(from_m, vec2_right(outward), WOBBLE_M * (float)side);
        if (!space_line_is_clear(graph->space, aside_m, to_m, BLOCKS_SIGHT)) return false;
    }
    return space_line_is_clear(graph->space, from_m, to_m, target->blocks) &&
           stand_needs_line(graph, stand, (Segment){from_m, to_m}, target->blocks);
}

static void try_spot(Graph *graph, const Target *target, Site *site, int x, int y) {
    int spot = y * graph->map->width + x;
    Stand stand = {graph->zone_of[spot], spot, target->footprint.centre_m};
    if (stand.zone == NO_ZONE) return;
    float distance_m = footprint_distance(&target->footprint, spot_place(x, y), NULL);
    if (distance_m > target->reach_m - SHORTFALL_M || (distance_m > FINE_M && (x | y) & 1)) return;
    graph_work(graph, 10 + site->count);
    Stand *rival = find_rival(graph, target, site, &stand);
    float least_m = rival ? cost_m(graph, target, rival) : FLT_MAX;
    if (cost_m(graph, target, &stand) >= least_m || !can_work(graph, target, &stand) ||
        cost_m(graph, target, &stand) >= least_m)
        return;
    *(rival ? rival : ARRAY_PUSH(graph->arena, site)) = stand;
}

static void add_site(Graph *graph, Node *node, Target target) {
    Site *site = ARRAY_PUSH(graph->arena, &node->sites);
    Footprint around = target.footprint;
    around.margin_m += target.reach_m;
    SpotSpan span = walk_map_span(graph->map, footprint_box(&around));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right && graph_work(graph, 2); x++)
            try_spot(graph, &target, site, x, y);
    // The best goes first, and so is the one that plans use.
    for (uint32_t i = 1; i < site->count; i++) {
        Stand stand = site->items[i];
        if (cost_m(graph, &target, &stand) >= cost_m(graph, &target, site->items)) continue;
        site->items[i] = site->items[0];
        site->items[0] = stand;
    }
}

static Target to_touch(Vec2 at_m, float reach_m) {
    return (Target){footprint_round(at_m, 0), 0, reach_m, BLOCKS_REACH};
}

static Target to_use(Footprint footprint, float reach_m) {
    return (Target){footprint, reach_m / 2, reach_m, BLOCKS_REACH};
}

static Target to_use_prop(const Prop *prop) { return to_use(prop_footprint(prop), USE_REACH_M); }

static Target to_see(Vec2 at_m, float reach_m) {
    return (Target){footprint_round(at_m, 0), 2.5f, reach_m, BLOCKS_SIGHT};
}

// Wherever it lies, the player must get to that very spot: so a site for each zone.
static void add_burial_sites(Graph *graph, Node *node, const Reachability *reach) {
    SpotSpan span = walk_map_span(graph->map, node_thing(graph, node)->area_m);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right && graph_work(graph, 1 + node->sites.count); x++) {
            int spot = y * graph->map->width + x, zone = graph->zone_of[spot];
            bool known = zone == NO_ZONE || !reachability_may_bury(reach, node->index, spot);
            for (uint32_t i = 0; i < node->sites.count; i++)
                known |= node->sites.items[i].items[0].zone == zone;
            if (known) continue;
            Site *site = ARRAY_PUSH(graph->arena, &node->sites);
            *ARRAY_PUSH(graph->arena, site) = (Stand){zone, spot, node->at_m};
        }
    }
}

static void add_pickup_sites(Graph *graph, Node *node, const Reachability *reach) {
    const HidingPlaces *places = &reach->hiding[node->index];
    for (uint32_t i = 0; i < places->furniture.count; i++)
        add_site(graph, node, to_use_prop(&graph->level->props.items[places->furniture.items[i]]));
    if (node_thing(graph, node)->buried)
        add_burial_sites(graph, node, reach);
    else if (!places->furniture.count && !node_thing(graph, node)->given)
        add_site(graph, node, to_touch(node->at_m, TUNING.player.reach_m));
}

// Turns a stand the way that an event's trigger wants. False if its target cannot be seen from
// there.
static bool take_look(Graph *graph, const LevelEvent *event, Stand *stand) {
    if (!trigger_is_a_look(event->trigger)) return true;
    Vec2 from_m = stand_place(graph, stand);
    bool away = event->trigger == TRIGGER_LOOKED_AWAY;
    stand->aim_m = away ? vec2_lerp(from_m, event->at_m, -1) : event->at_m;
    Target target = to_see(look_end_m(graph->level, from_m, event->at_m), SURE_BEAM_M);
    return away || can_work(graph, &target, stand);
}

static void add_event_site(Graph *graph, Node *node) {
    Box2 area_m = node_event(graph, node)->area_m;
    Site *site = ARRAY_PUSH(graph->arena, &node->sites);
    Target target = to_touch(node->at_m, FLT_MAX);
    SpotSpan span = walk_map_span(graph->map, area_m);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right && graph_work(graph, 10 + site->count); x++) {
            int spot = y * graph->map->width + x;
            Stand stand = {graph->zone_of[spot], spot, node->at_m};
            if (stand.zone == NO_ZONE) continue;
            Stand *rival = find_rival(graph, &target, site, &stand);
            if (rival && cost_m(graph, &target, &stand) >= cost_m(graph, &target, rival)) continue;
            if (take_look(graph, node_event(graph, node), &stand))
                *(rival ? rival : ARRAY_PUSH(graph->arena, site)) = stand;
        }
    }
}

static void add_part_site(Graph *graph, Node *node) {
    const Part *part = node_part(graph, node);
    Target seen = to_see(node->at_m, SURE_BEAM_M);
    seen.by_tiles = !node->latches;
    switch (part->kind) {
    case PART_SWITCH:
        add_site(graph, node, to_use_prop(&graph->level->props.items[part->subject]));
        break;
    case PART_PLATE:
    case PART_LOAD:
    case PART_SOCKET:
    case PART_MIRROR:
        add_site(graph, node, to_use(footprint_round(node->at_m, PART_RADIUS_M), USE_REACH_M));
        break;
    case PART_DIG:
        add_site(graph, node, to_use(part_footprint(part, node->at_m), USE_REACH_M));
        break;
    case PART_INK:
        // Writing is flat on its wall, and can be shown only from the front.
        seen.footprint.centre_m =
            vec2_add_scaled(node->at_m, yaw_to_direction(part->place.yaw_rad), 0.1f);
        add_site(graph, node, seen);
        break;
    case PART_SENSOR:
        if (part->mode != SENSOR_MOON) add_site(graph, node, seen);
        break;
    case PART_BARRIER:
        if (part->mode == BARRIER_SPECTRAL) add_site(graph, node, seen);
        break;
    case PART_CREW: add_site(graph, node, to_see(node->at_m, SURE_BEAM_M / 2)); break;
    default: break;
    }
}

static void add_sites(Graph *graph, Node *node, const Reachability *reach) {
    const Level *level = graph->level;
    switch (node->kind) {
    case NODE_START: break;
    case NODE_PICKUP: add_pickup_sites(graph, node, reach); break;
    case NODE_EXIT: add_site(graph, node, to_touch(node->at_m, TUNING.exit.reach_m)); break;
    case NODE_BOSS: add_site(graph, node, to_see(node->at_m, TUNING.boss.wake_m)); break;
    case NODE_DOOR:
        add_site(graph, node,
                 to_use(graph->space->objects[FIRST_THING_OBJECT + node->index].footprint,
                        TUNING.door.reach_m));
        break;
    case NODE_EVENT:
        if (node->mode == TRIGGER_ENTER || trigger_is_a_look(node->mode))
            add_event_site(graph, node);
        break;
    case NODE_LAMP:
        add_site(graph, node,
                 to_see(lamp_target(&level->props.items[node->index]).at_m, SURE_BEAM_M));
        break;
    default: add_part_site(graph, node);
    }
}

void stands_find(Graph *graph, const Reachability *reach) {
    for (uint32_t i = 0; i < graph->nodes.count && !graph_gave_up(graph); i++)
        if (!graph->nodes.items[i].trips) add_sites(graph, &graph->nodes.items[i], reach);
}
