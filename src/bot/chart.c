#include "bot/chart.h"

#include <string.h>

void chart_start(Chart *chart, Arena *arena, const Ground *ground, bool whole) {
    chart->width = ground->space.grid.width;
    chart->height = ground->space.grid.height;
    chart->space = ground->space;
    chart->map.width = ground->map.width;
    chart->map.height = ground->map.height;
    size_t cell_count = (size_t)chart->width * (size_t)chart->height;
    size_t spot_count = cell_count * SPOTS_PER_M * SPOTS_PER_M;
    chart->cells = ARENA_NEW(arena, uint8_t, cell_count);
    chart->stack = ARENA_NEW(arena, int32_t, spot_count);
    chart->trodden = ARENA_NEW(arena, bool, spot_count);
    if (whole) {
        memset(chart->cells, CELL_CHARTED | CELL_LOOKED, cell_count);
        memcpy(chart->map.spots, ground->map.spots, spot_count);
        return;
    }
    for (size_t i = 0; i < cell_count; i++)
        chart->space.cells[i] = (SpaceCell){.blocks = BLOCKS_BODY | BLOCKS_SIGHT | BLOCKS_REACH};
}

static bool is_newly_reached(const Chart *chart, int spot) {
    uint8_t flags = chart->map.spots[spot];
    return !(flags & SPOT_REACHED) && spot_is_open(flags, chart->keys);
}

static void flood(Chart *chart, int from) {
    const int steps[] = {1, -1, chart->map.width, -chart->map.width};
    int count = 0;
    chart->map.spots[from] |= SPOT_REACHED;
    chart->stack[count++] = from;
    while (count > 0) {
        int spot = chart->stack[--count];
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            if (!is_newly_reached(chart, spot + steps[i])) continue;
            chart->map.spots[spot + steps[i]] |= SPOT_REACHED;
            chart->stack[count++] = spot + steps[i];
        }
    }
}

static void chart_one(Chart *chart, const Ground *ground, int cell_x, int cell_y) {
    int cell = cell_y * chart->width + cell_x, row = chart->map.width;
    chart->cells[cell] |= CELL_CHARTED;
    chart->space.cells[cell] = ground->space.cells[cell];
    uint8_t *spots = chart->map.spots;
    for (int y = cell_y * SPOTS_PER_M; y < (cell_y + 1) * SPOTS_PER_M; y++) {
        for (int x = cell_x * SPOTS_PER_M; x < (cell_x + 1) * SPOTS_PER_M; x++) {
            int spot = y * row + x;
            spots[spot] = ground->map.spots[spot];
            if (is_newly_reached(chart, spot) &&
                (spots[spot - 1] | spots[spot + 1] | spots[spot - row] | spots[spot + row]) &
                    SPOT_REACHED)
                flood(chart, spot);
        }
    }
}

void chart_look_at(Chart *chart, const Ground *ground, int x, int y) {
    if (chart_cell(chart, x, y) & CELL_LOOKED) return;
    chart->cells[y * chart->width + x] |= CELL_LOOKED;
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (!(chart_cell(chart, near_x, near_y) & CELL_CHARTED))
                chart_one(chart, ground, near_x, near_y);
}

void chart_forget_looks(Chart *chart) {
    for (int i = 0; i < chart->width * chart->height; i++) chart->cells[i] &= CELL_CHARTED;
}

void chart_tread(Chart *chart, Vec2 at_m) {
    // Never on the rim, where a spot would lack neighbours.
    int row = chart->map.width;
    int x = clamp_int(floor_to_int(at_m.x * SPOTS_PER_M + 0.5f), 1, row - 2);
    int y = clamp_int(floor_to_int(at_m.y * SPOTS_PER_M + 0.5f), 1, chart->map.height - 2);
    // The corner of a slanting step too, since a flood goes only across and down.
    if (chart->last_trodden) chart->trodden[chart->last_trodden / row * row + x] = true;
    chart->last_trodden = y * row + x;
    chart->trodden[chart->last_trodden] = true;
}

void chart_trust_footsteps(Chart *chart) {
    for (int i = 0; i < chart->map.width * chart->map.height; i++)
        if (chart->trodden[i]) chart->map.spots[i] |= SPOT_FITS;
}

void chart_survey(Chart *chart, Vec2 from_m, unsigned keys) {
    chart->keys = keys;
    int start = walk_map_nearest(&chart->map, &chart->space, from_m, keys);
    if (start < 0) return;
    for (int i = 0; i < chart->map.width * chart->map.height; i++)
        chart->map.spots[i] &= (uint8_t)~SPOT_REACHED;
    flood(chart, start);
}
