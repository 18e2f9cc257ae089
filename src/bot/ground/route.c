#include "bot/ground/route.h"

#define ON_SPOT_M 0.15f
#define STRAYED_M 0.6f
#define SHUN_M 0.3f

Route route_create(Arena *arena, const Space *space, const WalkMap *map) {
    size_t count = (size_t)map->width * (size_t)map->height;
    return (Route){.space = space,
                   .map = map,
                   .spots = ARENA_NEW(arena, RouteSpot, count),
                   .queue = ARENA_NEW(arena, int32_t, count)};
}

void route_begin(Route *route, unsigned keys) {
    route->keys = keys;
    route->search_id++;
    route->has_goals = route->shuns = false;
    route->least_reluctance = FLT_MAX;
}

static bool is_open(const Route *route, int spot) {
    return spot_is_open(route->map->spots[spot], route->keys) &&
           !(route->shuns && route->spots[spot].shunned == route->search_id);
}

void route_add_goal(Route *route, int spot, uint8_t tag, float reluctance_m) {
    if (!(route->map->spots[spot] & SPOT_REACHED)) return;
    if (route->spots[spot].marked == route->search_id &&
        route->spots[spot].reluctance < reluctance_m * SPOTS_PER_M)
        return;
    route->spots[spot].subject = route->subject;
    route->spots[spot].reluctance = reluctance_m * SPOTS_PER_M;
    route->least_reluctance = min_float(route->least_reluctance, route->spots[spot].reluctance);
    route->spots[spot].marked = route->search_id;
    route->spots[spot].tag = tag;
    route->has_goals = true;
}

void route_shun(Route *route, Footprint ground, Vec2 walker_m) {
    float gap_m = footprint_distance(&ground, walker_m, NULL);
    if (gap_m <= 0) return;
    SpotSpan span = walk_map_barred_span(route->map, &ground);
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (route->spots[y * route->map->width + x].marked == route->search_id &&
                footprint_distance(&ground, spot_place(x, y), NULL) <= 0)
                return;
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (footprint_distance(&ground, spot_place(x, y), NULL) <
                min_float(SHUN_M, gap_m - ON_SPOT_M))
                route->spots[y * route->map->width + x].shunned = route->search_id;
    route->shuns = true;
}

Vec2 route_place(const Route *route, int spot) {
    return spot_place(spot % route->map->width, spot / route->map->width);
}

static void trace_back(Route *route, int goal) {
    route->tag = route->spots[goal].tag;
    route->subject = route->spots[goal].subject;
    route->next = -1;
    for (int spot = goal; spot >= 0; spot = route->spots[spot].parent)
        route->queue[++route->next] = spot;
}

// Queues the neighbours of a spot, and corrects any that it is a shorter way to.
static void expand(Route *route, int spot, int *queued) {
    static const int STEPS[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                    {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (int way = 0; way < 8; way++) {
        int across = STEPS[way][0], down = STEPS[way][1] * route->map->width;
        int index = spot + across + down;
        if (!is_open(route, index) || !is_open(route, spot + across) ||
            !is_open(route, spot + down))
            continue;
        RouteSpot *next = &route->spots[index];
        float distance = route->spots[spot].distance + (way < 4 ? 1 : 1.414f);
        if (next->visited != route->pass_id)
            route->queue[(*queued)++] = index;
        else if (distance >= next->distance)
            continue;
        next->visited = route->pass_id;
        next->distance = distance;
        next->parent = spot;
    }
}

static bool search(Route *route, int start) {
    RouteSpot *first = &route->spots[start];
    first->visited = ++route->pass_id;
    first->parent = -1;
    first->distance = 0;
    route->queue[0] = start;
    int goal = -1;
    float least = FLT_MAX;
    for (int done = 0, queued = 1; done < queued; done++) {
        int index = route->queue[done];
        const RouteSpot *spot = &route->spots[index];
        if (spot->marked == route->search_id && spot->distance + spot->reluctance < least) {
            least = spot->distance + spot->reluctance;
            goal = index;
        }
        if (spot->distance + route->least_reluctance < least) expand(route, index, &queued);
    }
    if (goal >= 0) trace_back(route, goal);
    return goal >= 0;
}

bool route_find(Route *route, Vec2 from_m) {
    if (!route->has_goals) return false;
    int start = walk_map_nearest(route->map, route->space, from_m, route->keys);
    if (start < 0) return false;
    if (route->shuns && search(route, start)) return true;
    route->shuns = false;
    return search(route, start);
}

// Is every point of the line nearest to an open spot? Then sliding deals with the rest.
static bool is_straight_walk(const Route *route, Vec2 from_m, Vec2 to_m) {
    int samples = 1 + (int)(vec2_distance(from_m, to_m) * 2 * SPOTS_PER_M);
    for (int i = 1; i < samples; i++) {
        Vec2 at = vec2_scale(vec2_lerp(from_m, to_m, (float)i / (float)samples), SPOTS_PER_M);
        int x = clamp_int(floor_to_int(at.x + 0.5f), 0, route->map->width - 1);
        int y = clamp_int(floor_to_int(at.y + 0.5f), 0, route->map->height - 1);
        if (!is_open(route, y * route->map->width + x)) return false;
    }
    return true;
}

bool route_follow(Route *route, Vec2 at_m, int lookahead, Vec2 *toward_m) {
    *toward_m = route_place(route, route->queue[route->next]);
    while (route->next > 0) {
        Vec2 further_m = route_place(route, route->queue[route->next - 1]);
        float distance_m = vec2_distance(at_m, *toward_m);
        bool can_cut = distance_m * SPOTS_PER_M < (float)lookahead - 1 &&
                       is_straight_walk(route, at_m, further_m);
        if (distance_m > ON_SPOT_M && !can_cut) break;
        route->next--;
        *toward_m = further_m;
    }
    return vec2_distance(at_m, *toward_m) < (float)lookahead / SPOTS_PER_M + STRAYED_M;
}
