#include "sim/space/flow_field.h"

// Each direction is followed by its opposite.
static const struct {
    int x, y;
    float length_m;
} STEPS[FLOW_DIRECTIONS] = {{1, 0, 1},      {-1, 0, 1},       {0, 1, 1},       {0, -1, 1},
                            {1, 1, 1.414f}, {-1, -1, 1.414f}, {-1, 1, 1.414f}, {1, -1, 1.414f}};

int flow_cell(const FlowMap *map, Vec2 at_m) {
    return (int)clamp(at_m.y, 0, (float)map->height - 1) * map->width +
           (int)clamp(at_m.x, 0, (float)map->width - 1);
}

int flow_neighbour(const FlowMap *map, int cell, int direction) {
    if (!(map->links[cell] >> direction & 1)) return -1;
    return cell + STEPS[direction].y * map->width + STEPS[direction].x;
}

bool flow_line_is_clear(const Space *space, Vec2 from_m, Vec2 to_m) {
    // A line along each flank, a hair inside it so that one may start from against a wall.
    Vec2 side =
        vec2_scale(vec2_right(vec2_normalize(vec2_sub(to_m, from_m))), 0.95f * GHOST_CORE_M);
    return space_line_is_clear(space, vec2_add(from_m, side), vec2_add(to_m, side), BLOCKS_GHOST) &&
           space_line_is_clear(space, vec2_sub(from_m, side), vec2_sub(to_m, side), BLOCKS_GHOST);
}

bool flow_has_room(const Space *space, Vec2 at_m) {
    Obstacles obstacles;
    space_fixed_obstacles(space, box2_around(at_m, (Vec2){GHOST_CORE_M, GHOST_CORE_M}),
                          BLOCKS_GHOST, &obstacles);
    return obstacles_distance(&obstacles, at_m, NULL) >= GHOST_CORE_M;
}

void flow_map_build(FlowMap *map, const Space *space) {
    map->width = space->grid.width;
    map->height = space->grid.height;
    int count = map->width * map->height;
    for (int cell = 0; cell < count; cell++) map->links[cell] = 0;
    for (int cell = 0; cell < count; cell++) {
        Vec2 from_m = flow_cell_centre(map, cell);
        if (!flow_has_room(space, from_m)) continue;
        for (int way = 0; way < FLOW_DIRECTIONS; way += 2) {
            Vec2 to_m = {from_m.x + (float)STEPS[way].x, from_m.y + (float)STEPS[way].y};
            if (!flow_has_room(space, to_m) || !flow_line_is_clear(space, from_m, to_m)) continue;
            map->links[cell] |= (uint8_t)(1 << way);
            map->links[flow_cell(map, to_m)] |= (uint8_t)(1 << (way + 1));
        }
    }
}

// The linked cells among the nine around a place. A thin wall may part the place from the centre
// of its own cell, so both ends of a route have to try them all.
static int cells_around(const FlowMap *map, Vec2 at_m, int cells[9]) {
    int count = 0, own = flow_cell(map, at_m), own_x = own % map->width, own_y = own / map->width;
    for (int y = max_int(own_y - 1, 0); y <= min_int(own_y + 1, map->height - 1); y++)
        for (int x = max_int(own_x - 1, 0); x <= min_int(own_x + 1, map->width - 1); x++)
            if (map->links[y * map->width + x]) cells[count++] = y * map->width + x;
    return count;
}

void flow_spread(FlowField *field, FlowMap *map, const Space *space, FlowGoal goal) {
    field->goal = goal;
    float *distance_m = field->distance_m;
    for (int cell = 0; cell < map->width * map->height; cell++) distance_m[cell] = FLOW_NO_ROUTE_M;

    int around[9], queued = 0;
    for (int i = cells_around(map, goal.at_m, around); i-- > 0;) {
        Vec2 centre_m = flow_cell_centre(map, around[i]);
        if (around[i] == goal.shunned_cell || !flow_line_is_clear(space, centre_m, goal.at_m))
            continue;
        distance_m[around[i]] = vec2_distance(centre_m, goal.at_m);
        map->queue[queued++] = (uint16_t)around[i];
    }
    // Breadth first. A shorter way found later corrects a cell without queueing it again: the
    // distances may be a little long, but every cell still has a nearer neighbour.
    int offsets[FLOW_DIRECTIONS];
    for (int way = 0; way < FLOW_DIRECTIONS; way++)
        offsets[way] = STEPS[way].y * map->width + STEPS[way].x;
    if (goal.shunned_cell >= 0) distance_m[goal.shunned_cell] = 0; // which no way can better
    for (int done = 0; done < queued; done++) {
        int cell = map->queue[done];
        unsigned links = map->links[cell];
        float here_m = distance_m[cell];
        if (here_m > goal.most_m) continue;
#pragma GCC unroll 8
        for (int way = 0; way < FLOW_DIRECTIONS; way++) {
            int next = cell + offsets[way];
            float through_m = here_m + STEPS[way].length_m;
            if (!(links >> way & 1) || through_m >= distance_m[next]) continue;
            if (distance_m[next] == FLOW_NO_ROUTE_M) map->queue[queued++] = (uint16_t)next;
            distance_m[next] = through_m;
        }
    }
    if (goal.shunned_cell >= 0) distance_m[goal.shunned_cell] = FLOW_NO_ROUTE_M;
}

void flow_cache_clear(FlowCache *cache) {
    for (int i = 0; i < FLOW_CACHE_FIELDS; i++) cache->last_use[i] = 0;
}

static bool is_same_goal(FlowGoal a, FlowGoal b) {
    return a.at_m.x == b.at_m.x && a.at_m.y == b.at_m.y && a.most_m == b.most_m &&
           a.shunned_cell == b.shunned_cell;
}

const FlowField *flow_cache_get(FlowCache *cache, FlowMap *map, const Space *space, FlowGoal goal) {
    int slot = 0;
    bool found = false;
    for (int i = 0; i < FLOW_CACHE_FIELDS && !found; i++) {
        found = cache->last_use[i] && is_same_goal(cache->fields[i].goal, goal);
        if (found || cache->last_use[i] < cache->last_use[slot]) slot = i;
    }
    if (!found) flow_spread(&cache->fields[slot], map, space, goal);
    cache->last_use[slot] = ++cache->uses;
    return &cache->fields[slot];
}

float flow_follow(const FlowField *field, const FlowMap *map, const Space *space, Vec2 at_m,
                  Vec2 *next_m) {
    float least_m = FLOW_NO_ROUTE_M;
    int around[9];
    for (int i = cells_around(map, at_m, around); i-- > 0;) {
        Vec2 centre_m = flow_cell_centre(map, around[i]);
        // The first leg is discounted, so that the next cell always beats the one it is in.
        float by_m = field->distance_m[around[i]] + 0.5f * vec2_distance(at_m, centre_m);
        if (by_m >= least_m || !flow_line_is_clear(space, at_m, centre_m)) continue;
        least_m = by_m;
        *next_m = centre_m;
    }
    return least_m;
}
