#include "check/distance_map.h"

#include "sim/tuning.h"

#define ROUNDING_M 0.2f // a place is never as far as this from its nearest spot

// A spot nearer than this to an obstacle is not the nearest to any place where a body fits.
static float least_clear_m(void) { return TUNING.player.radius_m - ROUNDING_M; }

static void sample_cell(WalkMap *map, const Space *space, int cell_x, int cell_y) {
    Obstacles obstacles;
    Vec2 centre_m = {(float)cell_x + 0.5f, (float)cell_y + 0.5f};
    float half_m = 0.5f + least_clear_m();
    space_fixed_obstacles(space, box2_around(centre_m, (Vec2){half_m, half_m}), BLOCKS_BODY,
                          &obstacles);
    for (int y = max_int(cell_y * SPOTS_PER_M, 1); y < (cell_y + 1) * SPOTS_PER_M; y++)
        for (int x = max_int(cell_x * SPOTS_PER_M, 1); x < (cell_x + 1) * SPOTS_PER_M; x++)
            if (obstacles_distance(&obstacles, spot_place(x, y), NULL) >= least_clear_m())
                map->spots[y * map->width + x] = SPOT_FITS;
}

WalkMap *generous_map_build(Arena *arena, const Space *space, const Level *level) {
    WalkMap *map = ARENA_NEW(arena, WalkMap, 1);
    map->width = level->width * SPOTS_PER_M;
    map->height = level->height * SPOTS_PER_M;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (cell_is_walkable(level_cell(level, x, y))) sample_cell(map, space, x, y);
    walk_map_mark_locks(map, space, level, least_clear_m());
    return map;
}

float region_gap_m(Region a, Region b) {
    Vec2 before_m = vec2_sub(a.area_m.min, b.area_m.max);
    Vec2 after_m = vec2_sub(b.area_m.min, a.area_m.max);
    Vec2 gap_m = {max_float(max_float(before_m.x, after_m.x), 0),
                  max_float(max_float(before_m.y, after_m.y), 0)};
    return max_float(vec2_length(gap_m) - a.reach_m - b.reach_m, 0);
}

static SpotSpan region_span(const WalkMap *map, Region region) {
    Vec2 margin_m = {region.reach_m + ROUNDING_M, region.reach_m + ROUNDING_M};
    return walk_map_span(
        map, (Box2){vec2_sub(region.area_m.min, margin_m), vec2_add(region.area_m.max, margin_m)});
}

// Gives `steps` to each open spot of a span that has none yet, and queues it.
static int queue_span(DistanceMap *distances, SpotSpan span, unsigned keys, int32_t steps,
                      int32_t *queue) {
    const WalkMap *map = distances->map;
    int count = 0;
    for (int y = span.top; y <= min_int(span.bottom, map->height - 1); y++) {
        for (int x = span.left; x <= min_int(span.right, map->width - 1); x++) {
            int spot = y * map->width + x;
            if (distances->steps[spot] || !spot_is_open(map->spots[spot], keys)) continue;
            distances->steps[spot] = steps;
            queue[count++] = spot;
        }
    }
    return count;
}

// A slanting step counts as no longer than a straight one, which can only shorten a walk.
DistanceMap distance_map_spread(Arena *arena, const WalkMap *map, Region source, unsigned keys) {
    size_t spot_count = (size_t)map->width * (size_t)map->height;
    DistanceMap distances = {map, source, ARENA_NEW(arena, int32_t, spot_count)};
    Arena scratch = {0};
    int32_t *queue = ARENA_NEW(&scratch, int32_t, spot_count);
    int queued = queue_span(&distances, region_span(map, source), keys, 1, queue);
    for (int done = 0; done < queued; done++) {
        int x = queue[done] % map->width, y = queue[done] / map->width;
        queued += queue_span(&distances, (SpotSpan){x - 1, y - 1, x + 1, y + 1}, keys,
                             distances.steps[queue[done]] + 1, queue + queued);
    }
    arena_free(&scratch);
    return distances;
}

// 0 when it is out of reach.
static int32_t least_steps(const DistanceMap *distances, Region goal) {
    SpotSpan span = region_span(distances->map, goal);
    int32_t least = 0;
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            int32_t steps = distances->steps[y * distances->map->width + x];
            if (steps && (!least || steps < least)) least = steps;
        }
    }
    return least;
}

bool distance_map_reaches(const DistanceMap *distances, Region goal) {
    return least_steps(distances, goal) > 0;
}

float distance_map_least_m(const DistanceMap *distances, Region goal) {
    // One step is the source's own, and one more may be nothing but rounding.
    return max_float((float)(least_steps(distances, goal) - 2) / SPOTS_PER_M,
                     region_gap_m(distances->source, goal));
}
