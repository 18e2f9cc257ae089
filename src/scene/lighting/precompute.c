// What lighting_at needs worked out beforehand: the lamps near each place, and how hemmed in each
// spot is.
#include "level/lamps.h"
#include "scene/lighting/fill.h"

#define MAX_RADIUS_M 100.0f

static Lamp lamp_of(const Level *level, uint32_t index) {
    const Prop *prop = &level->props.items[index];
    mat4s transform = transform_placed(prop->place);
    Lamp lamp = {.light = prop->light,
                 .at_m = lamp_at_m(prop),
                 .prop = index,
                 .source = -1,
                 .visible =
                     prop->model[0] && vec2_length(vec3_to_map(prop->light.offset_m)) < 0.9f};
    lamp.light.strength *= level_theme(level)->light.lamp_scale;
    if (prop->light.kind != LIGHT_WINDOW) return lamp;
    lamp.front = vec3_normalize(transform_direction(&transform, (Vec3){0, 0, 1}));
    lamp.across = (Vec3){lamp.front.z, 0, -lamp.front.x};
    lamp.half_pane_m =
        (Vec2){max_float(prop->half_size_m.x, 0.1f), max_float(prop->height_m / 2, 0.1f)};
    // Every window has a moon of its own, so that each throws its shape on the floor.
    Vec3 slant = vec3_add_scaled((Vec3){0, -0.72f, 0}, lamp.across, 0.3f);
    lamp.shine = vec3_normalize(vec3_add(lamp.front, slant));
    lamp.light.radius_m = clamp(6 * lamp.half_pane_m.y, lamp.light.radius_m, MAX_RADIUS_M);
    return lamp;
}

// Roughly how bright a lamp is at a place, for choosing among too many.
static float lamp_rank(const Lamp *lamp, Vec2 at_m) {
    Vec2 offset_m = vec2_sub(vec3_to_map(lamp->at_m), at_m);
    return lamp->light.strength / (1 + vec2_dot(offset_m, offset_m));
}

// A full tile gives up its faintest lamp, and keeps the next faintest first in its list.
static void add_to_tile(LampTile *tile, const Lamp *lamps, uint16_t lamp, Vec2 middle_m) {
    if (tile->count < MAX_LAMPS_PER_TILE)
        tile->lamps[tile->count++] = lamp;
    else if (lamp_rank(&lamps[lamp], middle_m) > lamp_rank(&lamps[tile->lamps[0]], middle_m))
        tile->lamps[0] = lamp;
    else
        return;
    if (tile->count < MAX_LAMPS_PER_TILE) return;
    for (int i = 1; i < MAX_LAMPS_PER_TILE; i++) {
        uint16_t other = tile->lamps[i];
        if (lamp_rank(&lamps[other], middle_m) >= lamp_rank(&lamps[tile->lamps[0]], middle_m))
            continue;
        tile->lamps[i] = tile->lamps[0];
        tile->lamps[0] = other;
    }
}

static void add_to_tiles(Lighting *lighting, uint16_t index) {
    const Level *level = lighting->level;
    const Lamp *lamp = &lighting->lamps.items[index];
    CellBox near = cells_near(level, lamp->at_m, lamp->light.radius_m);
    // The outermost tiles also serve all that lies beyond the map.
    Vec2 lamp_m =
        box2_nearest((Box2){{0, 0}, {level->width, level->height}}, vec3_to_map(lamp->at_m));
    const Vec2 half_m = {LAMP_TILE_SIDE / 2.0f, LAMP_TILE_SIDE / 2.0f};
    for (int y = near.min_y / LAMP_TILE_SIDE; y <= near.max_y / LAMP_TILE_SIDE; y++) {
        for (int x = near.min_x / LAMP_TILE_SIDE; x <= near.max_x / LAMP_TILE_SIDE; x++) {
            Vec2 middle_m = vec2_scale((Vec2){x + 0.5f, y + 0.5f}, LAMP_TILE_SIDE);
            Vec2 nearest_m = box2_nearest(box2_around(middle_m, half_m), lamp_m);
            if (vec2_distance(nearest_m, lamp_m) < lamp->light.radius_m)
                add_to_tile(&lighting->tiles[y * lighting->tiles_across + x], lighting->lamps.items,
                            index, middle_m);
        }
    }
}

void lighting_begin(Lighting *lighting, Arena *arena, const Level *level) {
    int tiles_across = level->width / LAMP_TILE_SIDE + 1,
        tiles_down = level->height / LAMP_TILE_SIDE + 1;
    *lighting = (Lighting){
        .level = level, .occluders = occluders_create(arena, level), .tiles_across = tiles_across};
    lighting->tiles = ARENA_NEW(arena, LampTile, (size_t)tiles_across * tiles_down);
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        if (prop->light.kind != LIGHT_NONE && prop->light.radius_m > 0)
            *ARRAY_PUSH(arena, &lighting->lamps) = lamp_of(level, i);
    }
    for (uint32_t i = 0; i < lighting->lamps.count; i++) add_to_tiles(lighting, (uint16_t)i);
    // Before the furniture is in, which bounced light gets round.
    fill_from_lamps(lighting, arena);
}

// A running mean along every row, written out as columns, so that two calls blur both ways.
static void blur_and_transpose(const uint8_t *from, uint8_t *to, int width, int height,
                               int radius) {
    for (int y = 0; y < height; y++) {
        const uint8_t *row = from + (size_t)y * width;
        int sum = 0;
        for (int x = -radius; x <= radius; x++) sum += row[clamp_int(x, 0, width - 1)];
        for (int x = 0; x < width; x++) {
            to[x * height + y] = (uint8_t)(sum / (2 * radius + 1));
            sum += row[min_int(x + radius + 1, width - 1)] - row[max_int(x - radius, 0)];
        }
    }
}

static void soften(uint8_t *field, uint8_t *spare, int width, int height, int radius) {
    for (int pass = 0; pass < 2; pass++) {
        blur_and_transpose(field, spare, width, height, radius);
        blur_and_transpose(spare, field, height, width, radius);
    }
}

void lighting_finish(Lighting *lighting, Arena *arena, Arena *scratch) {
    const Level *level = lighting->level;
    const Occluders *grid = &lighting->occluders;
    lighting->floor_shade = arena_alloc(arena, grid->width, grid->height);
    lighting->upper_shade = arena_alloc(arena, grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const Cell *cell = level_cell(level, x / VOXELS_PER_M, y / VOXELS_PER_M);
            bool crowded =
                cell_blocks_sight(cell) ||
                occluders_column_has(grid, x, y, cell->floor_m + 0.25f, cell->floor_m + 0.9f);
            lighting->floor_shade[y * grid->width + x] = crowded ? 255 : 0;
            lighting->upper_shade[y * grid->width + x] = cell->kind == CELL_WALL ? 255 : 0;
        }
    }
    uint8_t *spare = arena_alloc(scratch, grid->width, grid->height);
    soften(lighting->floor_shade, spare, grid->width, grid->height, 2);
    soften(lighting->upper_shade, spare, grid->width, grid->height, 3);
}
