#include "scene/lighting/fill.h"

#include <string.h>

#include "level/lamps.h"
#include "scene/geometry/roof.h"

#define NIGHT_INDOORS 0.115f
#define NIGHT_OUTDOORS 0.14f
#define BOUNCE 0.05f
#define MAX_BOUNCE_RAYS 1e6f
#define WARMTH 0.17f
#define UNLIT_NIGHT 1.4f // a room whose lamps are dead has more, so that the way can be made out
#define WARM_COLOUR ((Vec3){1, 0.62f, 0.3f})
enum { SPREAD_PASSES = 4, MAX_SOURCE_CELLS = 1 << 21 };

// Fill for some of the level's cells.
typedef struct {
    CellBox box;
    LightSample *cells;
} FillGrid;

// The lamps share a number of rays, which shortens their reach only when there are hundreds.
static float bounce_reach_m(const Lighting *lighting, const Lamp *lamp) {
    return min_float(1.5f * lamp->light.radius_m,
                     sqrtf(MAX_BOUNCE_RAYS / lighting->lamps.count) / 2);
}

static void add_bounce(const Lighting *lighting, const Lamp *lamp, FillGrid grid) {
    const Level *level = lighting->level;
    float reach_m = bounce_reach_m(lighting, lamp);
    CellBox near = cells_near(level, lamp->at_m, reach_m);
    bool window = lamp->light.kind == LIGHT_WINDOW;
    Vec3 source_m = vec3_add_scaled(lamp->at_m, lamp->front, 0.3f);
    for (int y = near.min_y; y <= near.max_y; y++) {
        for (int x = near.min_x; x <= near.max_x; x++) {
            Vec3 at_m = {x + 0.5f, level_cell(level, x, y)->floor_m + 1.7f, y + 0.5f};
            float reach = 1 - vec3_distance(at_m, source_m) / reach_m;
            if (reach <= 0 || occluders_block(&lighting->occluders, at_m, source_m)) continue;
            float amount = BOUNCE * lamp->light.strength * reach * reach * (window ? 0.4f : 1);
            LightSample *fill = &grid.cells[cell_box_index(grid.box, x, y)];
            fill->amount[window ? CHANNEL_NIGHT : 1 + lamp->light.group] += amount;
            if (!window) fill->tint = vec3_add_scaled(fill->tint, lamp->light.colour, amount);
        }
    }
}

// A solid cell takes its open neighbours' mean, and gives none.
static void average_round(const Level *level, FillGrid from, int at_x, int at_y, LightSample *out) {
    LightSample sum = {0};
    float count = 0;
    for (int near = 0; near < 9; near++) {
        int x = at_x + near % 3 - 1, y = at_y + near / 3 - 1,
            index = cell_box_index(from.box, x, y);
        if (cell_blocks_sight(level_cell(level, x, y))) continue;
        count++;
        if (index < 0) continue;
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            sum.amount[channel] += from.cells[index].amount[channel];
        sum.tint = vec3_add(sum.tint, from.cells[index].tint);
    }
    if (count == 0) return;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        out->amount[channel] = sum.amount[channel] / count;
    out->tint = vec3_scale(sum.tint, 1 / count);
}

// Lets the fill seep round corners.
static void spread(const Level *level, FillGrid grid, int passes) {
    Arena scratch = {0};
    int count = cell_box_count(grid.box);
    FillGrid before = {grid.box, ARENA_NEW(&scratch, LightSample, count)};
    for (int pass = 0; pass < passes; pass++) {
        memcpy(before.cells, grid.cells, count * sizeof *grid.cells);
        LightSample *cell = grid.cells;
        for (int y = grid.box.min_y; y <= grid.box.max_y; y++)
            for (int x = grid.box.min_x; x <= grid.box.max_x; x++)
                average_round(level, before, x, y, cell++);
    }
    arena_free(&scratch);
}

// Only under a roof: lanterns do not warm the sky.
static void add_warmth(const Level *level, const LightSource *source, FillGrid grid) {
    LightSample *fill = grid.cells;
    for (int y = grid.box.min_y; y <= grid.box.max_y; y++) {
        for (int x = grid.box.min_x; x <= grid.box.max_x; x++, fill++) {
            const Cell *cell = level_cell(level, x, y);
            if (cell->room == source->room && cell_is_roofed(cell))
                fill->amount[source->channel] = WARMTH * level_theme(level)->light.lamp_scale;
        }
    }
}

typedef struct {
    Lighting *lighting;
    Arena *arena;
    int cells_left;
} Sources;

// False past the limits.
static bool add_source(Sources *sources, LightSource source) {
    Lighting *lighting = sources->lighting;
    int count = cell_box_count(source.cells);
    if (lighting->sources.count == MAX_LIGHT_SOURCES || count > sources->cells_left) return false;
    sources->cells_left -= count;
    Arena scratch = {0};
    FillGrid grid = {source.cells, ARENA_NEW(&scratch, LightSample, count)};
    if (source.lamp >= 0)
        add_bounce(lighting, &lighting->lamps.items[source.lamp], grid);
    else
        add_warmth(lighting->level, &source, grid);
    spread(lighting->level, grid, source.lamp >= 0 ? SPREAD_PASSES : 2);
    source.fill = ARENA_NEW(sources->arena, float, count);
    for (int i = 0; i < count; i++) source.fill[i] = grid.cells[i].amount[source.channel];
    arena_free(&scratch);
    *ARRAY_PUSH(sources->arena, &lighting->sources) = source;
    return true;
}

static void add_lamp_source(Sources *sources, uint32_t index) {
    Lighting *lighting = sources->lighting;
    Lamp *lamp = &lighting->lamps.items[index];
    const Prop *prop = &lighting->level->props.items[lamp->prop];
    if (!prop_is_lamp(prop) || !(prop->dead || prop->use == USE_DROP)) return;
    float reach_m =
        max_float(bounce_reach_m(lighting, lamp) + SPREAD_PASSES / 2.0f, lamp->light.radius_m);
    if (add_source(sources,
                   (LightSource){(int32_t)index, lamp_room(lighting->level, prop),
                                 1 + lamp->light.group, lamp->light.colour,
                                 .cells = cells_near(lighting->level, lamp->at_m, reach_m)}))
        lamp->source = lighting->source_of_prop[lamp->prop] =
            (int16_t)(lighting->sources.count - 1);
}

// A room's warmth goes out with the last of its lamps' groups, so that a blackout is dark.
static void add_room_source(Sources *sources, uint32_t room) {
    const Lighting *lighting = sources->lighting;
    const Level *level = lighting->level;
    LightSource warmth = {-1, room, 0, WARM_COLOUR, .cells = {level->width, level->height, 0, 0}};
    for (uint32_t i = 0; i < lighting->sources.count; i++) {
        const LightSource *source = &lighting->sources.items[i];
        if (source->lamp >= 0 && source->room == room &&
            level->props.items[lighting->lamps.items[source->lamp].prop].dead)
            warmth.channel = max_int(warmth.channel, source->channel);
    }
    if (warmth.channel == CHANNEL_NIGHT) return;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (level_cell(level, x, y)->room == room && cell_is_roofed(level_cell(level, x, y)))
                warmth.cells = cell_box_union(warmth.cells, cells_near(level, (Vec3){x, 0, y}, 2));
    if (cell_box_count(warmth.cells) > 0) add_source(sources, warmth);
}

void fill_from_lamps(Lighting *lighting, Arena *arena) {
    const Level *level = lighting->level;
    int count = level->width * level->height;
    FillGrid grid = {{0, 0, level->width - 1, level->height - 1},
                     ARENA_NEW(arena, LightSample, count)};
    bool unlit[LEVEL_MAX_ROOMS] = {0};
    for (uint32_t i = 0; i < level->props.count; i++)
        if (level->props.items[i].dead) unlit[lamp_room(level, &level->props.items[i])] = true;
    for (int i = 0; i < count; i++) {
        float indoors = NIGHT_INDOORS * (unlit[level->cells[i].room] ? UNLIT_NIGHT : 1);
        bool roofed = cell_is_roofed(&level->cells[i]) && level->cells[i].kind != CELL_ROCK;
        grid.cells[i].amount[CHANNEL_NIGHT] = level->ambient * (roofed ? indoors : NIGHT_OUTDOORS);
    }
    Sources sources = {lighting, arena, MAX_SOURCE_CELLS};
    lighting->source_of_prop = ARENA_NEW(arena, int16_t, level->props.count);
    for (uint32_t i = 0; i < level->props.count; i++) lighting->source_of_prop[i] = -1;
    for (uint32_t i = 0; i < lighting->lamps.count; i++) {
        add_lamp_source(&sources, i);
        if (lighting->lamps.items[i].source < 0)
            add_bounce(lighting, &lighting->lamps.items[i], grid);
    }
    for (uint32_t room = 0; room < level->rooms.count; room++) add_room_source(&sources, room);
    spread(level, grid, SPREAD_PASSES);
    lighting->fill = lighting->fixed_fill = grid.cells;
    if (lighting->sources.count > 0)
        lighting->fill = arena_copy(arena, grid.cells, count, sizeof *grid.cells);
}

bool source_may_light(const Lighting *lighting, const LightSource *source, CellBox cells) {
    CellBox both = cell_box_overlap(source->cells, cells);
    if (cell_box_count(both) == 0) return false;
    if (source->lamp >= 0) {
        CellBox near = cells_near(lighting->level, lighting->lamps.items[source->lamp].at_m, 1);
        if (cell_box_count(cell_box_overlap(near, cells)) > 0) return true;
    }
    for (int y = both.min_y; y <= both.max_y; y++)
        for (int x = both.min_x; x <= both.max_x; x++)
            if (source->fill[cell_box_index(source->cells, x, y)] > 0) return true;
    return false;
}
