// Where a player can be put down in a level that has changed around them.
#include <float.h>

#include "sim/sim.h"
#include "sim/world.h"

bool sim_find_footing(const World *world, const Level *level, Vec2 wanted_m, Vec2 *out_m) {
    const WalkMap *map = &world->walk_map;
    float least_m = FLT_MAX;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            float distance_m = vec2_distance(spot_place(x, y), wanted_m);
            if (distance_m >= least_m || !spot_is_open(map->spots[y * map->width + x], 0)) continue;
            least_m = distance_m;
            *out_m = spot_place(x, y);
        }
    }
    // Someone who was leaning on a wall is between two spots, and need not move at all.
    if (least_m <= 1.0f / SPOTS_PER_M && cell_is_walkable(level_cell_at(level, wanted_m)))
        *out_m = wanted_m;
    return least_m < FLT_MAX;
}
