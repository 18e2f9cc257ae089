#include "check/logic/beams.h"

#include <string.h>

#include "check/logic/stands.h"
#include "sim/light/beam_path.h"

enum { BEARINGS = 72, TRACE_WORK = 2000 };

typedef struct {
    Graph *graph;
    Optics optics;
    PartSnapshot parts[LEVEL_MAX_PARTS];
    bool fixed[LEVEL_MAX_PARTS]; // the mirrors whose turns have been chosen
    uint32_t source;             // a fixed beam, or the mirror that a flashlight is aimed at
    Stand stand;                 // with those turns as its conditions
} Tracer;

static void trace_from(Tracer *tracer, Vec2 offset_m, BeamPath *out) {
    graph_work(tracer->graph, TRACE_WORK + 8 * (int64_t)tracer->optics.level->parts.count);
    if (tracer->stand.zone == NO_ZONE)
        beam_path_of_part(tracer->optics, tracer->source, out);
    else
        beam_path_off_mirror(tracer->optics, tracer->source,
                             vec2_add(stand_place(tracer->graph, &tracer->stand), offset_m), out);
}

static bool is_forgiving(Tracer *tracer, uint32_t sensor) {
    Vec2 way =
        vec2_normalize(vec2_sub(tracer->stand.aim_m, stand_place(tracer->graph, &tracer->stand)));
    for (int side = -1; side <= 1; side += 2) {
        BeamPath path;
        trace_from(tracer, vec2_scale(vec2_right(way), WOBBLE_M * (float)side), &path);
        if (!beam_path_reaches(&path, sensor)) return false;
    }
    return true;
}

static void add_stand(Tracer *tracer, uint32_t sensor, const Stand *stand) {
    Graph *graph = tracer->graph;
    Site *site = graph->nodes.items[sensor].sites.items;
    graph_work(graph, site->count);
    for (uint32_t i = 0; i < site->count; i++) {
        const Stand *other = &site->items[i];
        if (other->zone == stand->zone && other->condition_count <= stand->condition_count &&
            !memcmp(other->conditions, stand->conditions,
                    other->condition_count * sizeof(Condition)))
            return;
    }
    if (is_forgiving(tracer, sensor)) *ARRAY_PUSH(graph->arena, site) = *stand;
}

// Notes that the first legs of a path bring light to the part that the last of them ends on.
static void note_way(Tracer *tracer, const BeamPath *path, uint32_t legs) {
    Graph *graph = tracer->graph;
    uint32_t target = (uint32_t)path->legs[legs - 1].part - 1;
    const Node *node = &graph->nodes.items[target];
    if (!node->sends || node->kind == PART_BEAM) return;
    Stand stand = tracer->stand;
    for (uint32_t i = 0; i < legs; i++) {
        Segment line_m = {vec3_to_map(path->legs[i].from_m), vec3_to_map(path->legs[i].to_m)};
        if (!stand_needs_line(graph, &stand, line_m, BLOCKS_SIGHT)) return;
    }
    if (stand.zone == NO_ZONE)
        *ARRAY_PUSH(graph->arena, &graph->routes) =
            (BeamRoute){(uint16_t)tracer->source, (uint16_t)target, stand};
    else if (node->kind == PART_SENSOR && node->mode != SENSOR_MOON)
        add_stand(tracer, target, &stand);
}

static void follow(Tracer *tracer, uint32_t legs_done);

// It calls itself by way of `follow`, no deeper than a beam can bounce.
// NOLINTNEXTLINE(misc-no-recursion)
static void try_turns(Tracer *tracer, uint32_t mirror, uint32_t legs_done) {
    const Part *part = &tracer->optics.level->parts.items[mirror];
    Stand *stand = &tracer->stand;
    if (stand->condition_count == MAX_CONDITIONS) return;
    tracer->fixed[mirror] = true;
    Condition *condition = &stand->conditions[stand->condition_count++];
    for (int32_t turns = 0; turns < mirror_period(part) && !graph_gave_up(tracer->graph); turns++) {
        *condition = (Condition){(int16_t)mirror, (int16_t)turns};
        tracer->parts[mirror].yaw_rad = mirror_yaw_rad(part, turns);
        follow(tracer, legs_done);
    }
    stand->condition_count--;
    tracer->fixed[mirror] = false;
}

// Goes on along the beam as far as the next mirror that is still free to turn.
// NOLINTNEXTLINE(misc-no-recursion)
static void follow(Tracer *tracer, uint32_t legs_done) {
    BeamPath path;
    trace_from(tracer, (Vec2){0, 0}, &path);
    for (uint32_t leg = legs_done; leg < path.count && path.legs[leg].part; leg++) {
        uint32_t part = (uint32_t)path.legs[leg].part - 1;
        note_way(tracer, &path, leg + 1);
        if (tracer->graph->nodes.items[part].kind != PART_MIRROR || tracer->fixed[part]) continue;
        try_turns(tracer, part, leg + 1);
        return;
    }
}

// Tries each zone that a line out from the mirror crosses, where it is furthest: there the angle
// is least fussy.
static void aim_along(Tracer *tracer, uint32_t mirror, Vec2 way) {
    Graph *graph = tracer->graph;
    Vec2 mirror_m = graph->nodes.items[mirror].at_m;
    int32_t last_zone = NO_ZONE;
    for (int step = (int)(SURE_BEAM_M * 2); step >= 2; step--) {
        int spot = walk_map_index(graph->map, vec2_add_scaled(mirror_m, way, (float)step / 2));
        tracer->stand = (Stand){graph->zone_of[spot], spot, mirror_m};
        Segment line_m = {stand_place(graph, &tracer->stand), mirror_m};
        if (tracer->stand.zone == NO_ZONE || tracer->stand.zone == last_zone ||
            !space_line_is_clear(graph->space, line_m.a, line_m.b, BLOCKS_SIGHT) ||
            !stand_needs_line(graph, &tracer->stand, line_m, BLOCKS_SIGHT))
            continue;
        last_zone = tracer->stand.zone;
        try_turns(tracer, mirror, 0);
    }
}

static bool flashlight_has_a_use(const Graph *graph) {
    for (uint32_t i = 0; i < graph->first_thing; i++) {
        const Node *node = &graph->nodes.items[i];
        if (node->kind == PART_SENSOR && node->mode != SENSOR_MOON && node->sends) return true;
    }
    return false;
}

void beams_find(Graph *graph) {
    Tracer tracer = {graph};
    tracer.optics = (Optics){graph->level, graph->space, tracer.parts};
    bool aims = flashlight_has_a_use(graph);
    for (uint32_t i = 0; i < graph->first_thing && !graph_gave_up(graph); i++) {
        tracer.source = i;
        tracer.stand = (Stand){NO_ZONE};
        if (graph->nodes.items[i].kind == PART_BEAM) follow(&tracer, 0);
        if (graph->nodes.items[i].kind != PART_MIRROR || !aims) continue;
        for (int bearing = 0; bearing < BEARINGS; bearing++)
            aim_along(&tracer, i, yaw_to_direction(TAU * (float)bearing / BEARINGS));
    }
}
