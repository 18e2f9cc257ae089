// Putting a player back into a level that has changed around them. The start is moved, rather than
// the player, so that the run's replay can still be verified.
#include "sim/context.h"
#include "sim/sim.h"

// False when the level has no room to stand anywhere.
static bool find_room_to_stand(const Sim *sim, Vec2 wanted_m, Vec2 *out_m) {
    const WalkMap *map = sim->walk_map;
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
    if (least_m <= 1.0f / SPOTS_PER_M && cell_is_walkable(level_cell_at(sim->level, wanted_m)))
        *out_m = wanted_m;
    return least_m < FLT_MAX;
}

const Level *sim_level_started_at(const Sim *sim, Arena *arena, Vec2 wanted_m, float yaw_rad) {
    const Level *level = sim->level;
    Level *moved = arena_copy(arena, level, 1, sizeof *level);
    moved->things.items =
        arena_copy(arena, level->things.items, level->things.count, sizeof(Thing));
    moved->things.capacity = level->things.count;
    Thing *start = &moved->things.items[level_find_thing(level, THING_START) - level->things.items];
    if (find_room_to_stand(sim, wanted_m, &start->place.at_m))
        start->place.yaw_rad = angle_wrap(yaw_rad);
    return moved;
}
