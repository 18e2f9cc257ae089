#include "sim/light/lamp_map.h"

#include <string.h>

#include "level/lamps.h"

static void add_to_cell(uint16_t *listed, uint32_t index) {
    int slot = 0;
    while (slot < LAMPS_PER_CELL && listed[slot]) slot++;
    if (slot < LAMPS_PER_CELL) listed[slot] = (uint16_t)(index + 1);
}

static void add_pool(LampMap *map, const Space *space, const Level *level, uint32_t index) {
    const MappedLamp *lamp = &map->lamps[index];
    Box2 pool_m = box2_around(lamp->at_m, (Vec2){lamp->pool_m, lamp->pool_m});
    int last_x = min_int(floor_to_int(pool_m.max.x), level->width - 1);
    int last_y = min_int(floor_to_int(pool_m.max.y), level->height - 1);
    for (int y = max_int(floor_to_int(pool_m.min.y), 0); y <= last_y; y++) {
        for (int x = max_int(floor_to_int(pool_m.min.x), 0); x <= last_x; x++) {
            Box2 cell_m = {{(float)x, (float)y}, {(float)x + 1, (float)y + 1}};
            if (vec2_distance(box2_nearest(cell_m, lamp->at_m), lamp->at_m) < lamp->pool_m &&
                space_line_is_clear(space, box2_centre(cell_m), lamp->at_m, BLOCKS_SIGHT))
                add_to_cell(map->cells[y * level->width + x], index);
        }
    }
}

void lamp_map_build(LampMap *map, const Space *space, const Level *level) {
    memset(map->cells, 0, (size_t)level->width * (size_t)level->height * sizeof map->cells[0]);
    map->count = 0;
    map->has_dead_lamps = map->has_optics = false;
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        if (!prop_is_lamp(prop)) continue;
        map->has_dead_lamps |= prop->dead;
        map->lamps[map->count] = (MappedLamp){i, vec3_to_map(lamp_at_m(prop)), lamp_pool_m(prop),
                                              lamp_room(level, prop)};
        add_pool(map, space, level, map->count++);
    }
    for (uint32_t i = 0; i < level->parts.count; i++) {
        PartKind kind = level->parts.items[i].kind;
        map->has_optics |= kind == PART_MIRROR || kind == PART_BEAM;
    }
}
