#include "sim/space/walk_map.h"

#include <string.h>

#include "sim/tuning.h"

#define ROOMY_M 0.6f
enum { FILL_MAX_PENDING = 2048 };

// Halfway between two spots that are this clear of a corner, there is still room for the body.
static float fit_m(void) { return TUNING.player.radius_m + 0.027f; }

// A slanting doorway can fall between the spots that fit outright. So a spot also counts when a
// small step from it gives ample room: these two keep it as far from too narrow a gap as fit_m.
#define SMALL_STEP_M 0.154f
#define AMPLE_M 0.41f

static bool nearly_fits(const Obstacles *obstacles, Vec2 at_m) {
    Vec2 outward = {0, 0};
    float short_m = AMPLE_M - obstacles_distance(obstacles, at_m, &outward);
    return short_m <= SMALL_STEP_M &&
           obstacles_distance(obstacles, vec2_add_scaled(at_m, outward, short_m), NULL) >
               AMPLE_M - 0.001f;
}

static void sample_cell(WalkMap *map, const Space *space, int cell_x, int cell_y, bool sand) {
    Obstacles obstacles;
    Box2 area_m = {{(float)cell_x - ROOMY_M, (float)cell_y - ROOMY_M},
                   {(float)cell_x + 1 + ROOMY_M, (float)cell_y + 1 + ROOMY_M}};
    space_fixed_obstacles(space, area_m, BLOCKS_BODY, &obstacles);
    for (int y = cell_y * SPOTS_PER_M; y < (cell_y + 1) * SPOTS_PER_M; y++) {
        for (int x = cell_x * SPOTS_PER_M; x < (cell_x + 1) * SPOTS_PER_M; x++) {
            if (x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1) continue;
            float clear_m = obstacles_distance(&obstacles, spot_place(x, y), NULL);
            if (clear_m < fit_m() && !nearly_fits(&obstacles, spot_place(x, y))) continue;
            map->spots[y * map->width + x] =
                SPOT_FITS | (clear_m >= ROOMY_M ? SPOT_ROOMY : 0) | (sand ? SPOT_SAND : 0);
        }
    }
}

static void mark_doorway(WalkMap *map, Footprint door, int lock, float within_m) {
    door.margin_m += within_m;
    SpotSpan span = walk_map_span(map, footprint_box(&door));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (footprint_distance(&door, spot_place(x, y), NULL) < 0)
                map->spots[y * map->width + x] |= (uint8_t)(1 << (lock - 1));
}

void walk_map_build(WalkMap *map, const Space *space, const Level *level) {
    map->width = level->width * SPOTS_PER_M;
    map->height = level->height * SPOTS_PER_M;
    memset(map->spots, 0, (size_t)map->width * (size_t)map->height);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const Cell *cell = level_cell(level, x, y);
            if (cell_is_walkable(cell))
                sample_cell(map, space, x, y, cell->kind == CELL_SAND && !cell->spanned);
        }
    }
    walk_map_mark_locks(map, space, level, fit_m());
}

void walk_map_mark_locks(WalkMap *map, const Space *space, const Level *level, float within_m) {
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (thing->kind == THING_DOOR && thing->lock && !thing->open)
            mark_doorway(map, space->objects[FIRST_THING_OBJECT + i].footprint, thing->lock,
                         within_m);
    }
}

bool footprint_bars(const Footprint *footprint, Vec2 at_m) {
    return footprint_distance(footprint, at_m, NULL) < fit_m();
}

SpotSpan walk_map_barred_span(const WalkMap *map, const Footprint *footprint) {
    Footprint grown = *footprint;
    grown.margin_m += fit_m();
    return walk_map_span(map, footprint_box(&grown));
}

void walk_map_bar(WalkMap *map, const Footprint *footprint, bool barred) {
    SpotSpan span = walk_map_barred_span(map, footprint);
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            uint8_t *spot = &map->spots[y * map->width + x];
            if (footprint_bars(footprint, spot_place(x, y)))
                *spot = barred ? *spot | SPOT_BARRED : *spot & (uint8_t)~SPOT_BARRED;
        }
    }
}

static int spot_below(float at_m) { return floor_to_int(clamp(at_m * SPOTS_PER_M, -1e6f, 1e6f)); }

SpotSpan walk_map_span(const WalkMap *map, Box2 area_m) {
    return (SpotSpan){max_int(-spot_below(-area_m.min.x), 0),
                      max_int(-spot_below(-area_m.min.y), 0),
                      min_int(spot_below(area_m.max.x), map->width - 1),
                      min_int(spot_below(area_m.max.y), map->height - 1)};
}

int walk_map_nearest(const WalkMap *map, const Space *space, Vec2 at_m, unsigned keys) {
    int nearest = -1;
    float least_m = 1.5f;
    SpotSpan span = walk_map_span(map, box2_around(at_m, (Vec2){least_m, least_m}));
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            if (!spot_is_open(map->spots[y * map->width + x], keys)) continue;
            float distance_m = vec2_distance(at_m, spot_place(x, y));
            if (distance_m >= least_m ||
                !space_line_is_clear(space, at_m, spot_place(x, y), BLOCKS_BODY))
                continue;
            least_m = distance_m;
            nearest = y * map->width + x;
        }
    }
    return nearest;
}

static bool is_next(const WalkMap *map, int spot, unsigned keys) {
    return !(map->spots[spot] & SPOT_REACHED) && spot_is_open(map->spots[spot], keys);
}

// Floods from a spot, a row at a time. False when it had too much to remember and left some out.
static bool fill_rows(WalkMap *map, int from, unsigned keys) {
    int pending[FILL_MAX_PENDING], count = 0;
    bool whole = true;
    pending[count++] = from;
    while (count > 0) {
        int spot = pending[--count];
        if (!is_next(map, spot, keys)) continue;
        while (is_next(map, spot - 1, keys)) spot--;
        for (bool in_run[2] = {false, false}; is_next(map, spot, keys); spot++) {
            map->spots[spot] |= SPOT_REACHED;
            for (int side = 0; side < 2; side++) {
                int beside = side ? spot + map->width : spot - map->width;
                bool open = is_next(map, beside, keys), starts = open && !in_run[side];
                in_run[side] = open;
                whole &= !starts || count < FILL_MAX_PENDING;
                if (starts && count < FILL_MAX_PENDING) pending[count++] = beside;
            }
        }
    }
    return whole;
}

void walk_map_flood(WalkMap *map, const Space *space, Vec2 from_m, unsigned keys) {
    int start = walk_map_nearest(map, space, from_m, keys);
    if (start >= 0) walk_map_flood_spot(map, start, keys);
}

void walk_map_flood_spot(WalkMap *map, int spot, unsigned keys) {
    map->spots[spot] |= SPOT_REACHED;
    walk_map_extend(map, keys);
}

void walk_map_extend(WalkMap *map, unsigned keys) {
    for (bool whole = false; !whole;) {
        whole = true;
        for (int i = 0; i < map->width * map->height; i++) {
            const uint8_t *spot = &map->spots[i];
            if (is_next(map, i, keys) &&
                (spot[-1] | spot[1] | spot[-map->width] | spot[map->width]) & SPOT_REACHED)
                whole &= fill_rows(map, i, keys);
        }
    }
}

void walk_map_clear_reached(WalkMap *map) {
    for (int i = 0; i < map->width * map->height; i++) map->spots[i] &= (uint8_t)~SPOT_REACHED;
}

bool walk_map_reaches(const WalkMap *map, const Space *space, Vec2 at_m, float reach_m) {
    SpotSpan span = walk_map_span(map, box2_around(at_m, (Vec2){reach_m, reach_m}));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (map->spots[y * map->width + x] & SPOT_REACHED &&
                space_can_reach(space, spot_place(x, y), at_m, reach_m))
                return true;
    return false;
}
