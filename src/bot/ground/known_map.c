#include "bot/ground/known_map.h"

#include <string.h>

void known_map_start(KnownMap *layout, Arena *arena, const TrueMap *ground, bool whole) {
    layout->width = ground->space.grid.width;
    layout->height = ground->space.grid.height;
    layout->space = ground->space;
    layout->map.width = ground->map.width;
    layout->map.height = ground->map.height;
    size_t cell_count = (size_t)layout->width * (size_t)layout->height;
    size_t spot_count = cell_count * SPOTS_PER_M * SPOTS_PER_M;
    layout->cells = ARENA_NEW(arena, uint8_t, cell_count);
    layout->stack = ARENA_NEW(arena, int32_t, spot_count);
    layout->visited = ARENA_NEW(arena, bool, spot_count);
    if (whole) {
        memset(layout->cells, CELL_KNOWN | CELL_LOOKED, cell_count);
        memcpy(layout->map.spots, ground->map.spots, spot_count);
        return;
    }
    for (size_t i = 0; i < cell_count; i++)
        layout->space.cells[i] = (SpaceCell){.blocks = BLOCKS_BODY | BLOCKS_SIGHT | BLOCKS_REACH};
}

static bool is_newly_reached(const KnownMap *layout, int spot) {
    uint8_t flags = layout->map.spots[spot];
    return !(flags & SPOT_REACHED) && spot_is_open(flags, layout->keys);
}

static void flood(KnownMap *layout, int from) {
    const int steps[] = {1, -1, layout->map.width, -layout->map.width};
    int count = 0;
    layout->map.spots[from] |= SPOT_REACHED;
    layout->stack[count++] = from;
    while (count > 0) {
        int spot = layout->stack[--count];
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            if (!is_newly_reached(layout, spot + steps[i])) continue;
            layout->map.spots[spot + steps[i]] |= SPOT_REACHED;
            layout->stack[count++] = spot + steps[i];
        }
    }
}

static void copy_cell(KnownMap *layout, const TrueMap *ground, int cell_x, int cell_y) {
    int cell = cell_y * layout->width + cell_x, row = layout->map.width;
    layout->cells[cell] |= CELL_KNOWN;
    layout->space.cells[cell] = ground->space.cells[cell];
    uint8_t *spots = layout->map.spots;
    for (int y = cell_y * SPOTS_PER_M; y < (cell_y + 1) * SPOTS_PER_M; y++) {
        for (int x = cell_x * SPOTS_PER_M; x < (cell_x + 1) * SPOTS_PER_M; x++) {
            int spot = y * row + x;
            spots[spot] = ground->map.spots[spot] | (spots[spot] & SPOT_BARRED);
            if (is_newly_reached(layout, spot) &&
                (spots[spot - 1] | spots[spot + 1] | spots[spot - row] | spots[spot + row]) &
                    SPOT_REACHED)
                flood(layout, spot);
        }
    }
}

void known_map_look_at(KnownMap *layout, const TrueMap *ground, int x, int y) {
    if (known_map_cell(layout, x, y) & CELL_LOOKED) return;
    layout->cells[y * layout->width + x] |= CELL_LOOKED;
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (!(known_map_cell(layout, near_x, near_y) & CELL_KNOWN))
                copy_cell(layout, ground, near_x, near_y);
}

void known_map_forget_looks(KnownMap *layout) {
    for (int i = 0; i < layout->width * layout->height; i++) layout->cells[i] &= CELL_KNOWN;
}

void known_map_visit(KnownMap *layout, Vec2 at_m) {
    // Never on the rim, where a spot would lack neighbours.
    int row = layout->map.width;
    int x = clamp_int(floor_to_int(at_m.x * SPOTS_PER_M + 0.5f), 1, row - 2);
    int y = clamp_int(floor_to_int(at_m.y * SPOTS_PER_M + 0.5f), 1, layout->map.height - 2);
    // The corner of a slanting step too, since a flood goes only across and down.
    if (layout->last_visited) layout->visited[layout->last_visited / row * row + x] = true;
    layout->last_visited = y * row + x;
    layout->visited[layout->last_visited] = true;
}

void known_map_open_visited(KnownMap *layout) {
    for (int i = 0; i < layout->map.width * layout->map.height; i++)
        if (layout->visited[i]) layout->map.spots[i] |= SPOT_FITS;
}

void known_map_reflood(KnownMap *layout, Vec2 from_m, unsigned keys) {
    layout->keys = keys;
    int start = walk_map_nearest(&layout->map, &layout->space, from_m, keys);
    if (start < 0) return;
    for (int i = 0; i < layout->map.width * layout->map.height; i++)
        layout->map.spots[i] &= (uint8_t)~SPOT_REACHED;
    flood(layout, start);
}

bool known_map_hides(const KnownMap *layout, Vec2 from_m, Vec2 to_m) {
    int samples = 1 + (int)(2 * vec2_distance(from_m, to_m));
    for (int i = 1; i < samples; i++) {
        Vec2 at_m = vec2_lerp(from_m, to_m, (float)i / (float)samples);
        int x = clamp_int(floor_to_int(at_m.x), 0, layout->width - 1);
        int y = clamp_int(floor_to_int(at_m.y), 0, layout->height - 1);
        int cell = y * layout->width + x;
        if (layout->cells[cell] & CELL_KNOWN && layout->space.cells[cell].blocks & BLOCKS_SIGHT)
            return true;
    }
    return false;
}
