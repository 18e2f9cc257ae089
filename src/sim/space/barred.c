#include "sim/space/barred.h"

#include "sim/space/part_space.h"

#define ROUNDING_M 0.01f // so that what is cleared surely holds what was barred
#define NEAR_M 1.0f

bool level_has_obstacles(const Level *level) {
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (part_is_obstacle(&level->parts.items[i])) return true;
    return false;
}

static Footprint sweep_within(const Part *part, float margin_m) {
    Footprint sweep = part_sweep(part);
    sweep.margin_m = margin_m;
    return sweep;
}

static void clear_sweep(WalkMap *map, const Part *part) {
    Footprint sweep = sweep_within(part, ROUNDING_M);
    if (part_is_obstacle(part)) walk_map_bar(map, &sweep, false);
}

static void bar_those_in(WalkMap *map, const Space *space, const Level *level, Box2 area_m) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Object *object = &space->objects[FIRST_PART_OBJECT + i];
        if (part_is_obstacle(&level->parts.items[i]) && object->blocks & BLOCKS_BODY &&
            box2_overlap(footprint_box(&object->footprint), area_m))
            walk_map_bar(map, &object->footprint, true);
    }
}

void walk_map_bar_parts(WalkMap *map, const Space *space, const Level *level) {
    for (uint32_t i = 0; i < level->parts.count; i++) clear_sweep(map, &level->parts.items[i]);
    bar_those_in(map, space, level, (Box2){{-FLT_MAX, -FLT_MAX}, {FLT_MAX, FLT_MAX}});
}

void walk_map_bar_part(WalkMap *map, const Space *space, const Level *level, uint32_t part) {
    clear_sweep(map, &level->parts.items[part]);
    Footprint around = sweep_within(&level->parts.items[part], NEAR_M);
    bar_those_in(map, space, level, footprint_box(&around));
}

void walk_map_bar_sweeps(WalkMap *map, const Level *level, const bool *spared) {
    for (uint32_t i = 0; i < level->parts.count; i++) clear_sweep(map, &level->parts.items[i]);
    for (uint32_t i = 0; i < level->parts.count; i++) {
        Footprint sweep = part_sweep(&level->parts.items[i]);
        if (part_is_obstacle(&level->parts.items[i]) && !(spared && spared[i]))
            walk_map_bar(map, &sweep, true);
    }
}
