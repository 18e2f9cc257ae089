#include "scene/lighting/occluders.h"

#include "scene/geometry/roof.h"

enum { LAYERS = 64 };
#define KEPT_BELOW_FLOOR_M 4.0f
#define POINTS_PER_VOXEL 1.4f // along a line, close enough together to leave no gap
enum { MAX_POINTS_PER_LINE = 400, MAX_POINTS = 100000000 };

static int lift_at(const Occluders *occluders, uint32_t x, uint32_t y) {
    return occluders
        ->lifts[y / VOXELS_PER_M * ((uint32_t)occluders->width / VOXELS_PER_M) + x / VOXELS_PER_M];
}

// `base_m` is the height of the column's foot.
static uint64_t bits_between(float base_m, float from_m, float to_m) {
    int first = (int)clamp((from_m - base_m) * LAYERS_PER_M, 0, LAYERS);
    int last = (int)clamp((to_m - base_m) * LAYERS_PER_M, 0, LAYERS - 1);
    return first > last ? 0 : (UINT64_MAX << first) & (UINT64_MAX >> (LAYERS - 1 - last));
}

static uint64_t cell_bits(const Cell *cell, bool in_landscape, float base_m) {
    // A cave's roof has the sky above it.
    float roof_top_m = in_landscape ? cell->ceiling_m + 1 : LEVEL_SKY_M;
    uint64_t ceiling = bits_between(base_m, cell->ceiling_m + 0.6f, roof_top_m);
    switch (cell->kind) {
    case CELL_WALL:
        if (!in_landscape) return UINT64_MAX;
        return bits_between(base_m, base_m,
                            cell_is_roofed(cell) ? roof_top_m : cell->terrain_m + 2.8f);
    case CELL_SHELF:
        return ceiling | bits_between(base_m, base_m, cell->floor_m + LEVEL_SHELF_HEIGHT_M - 0.2f);
    case CELL_ROCK: return 0; // its craggy skin is added as a mesh
    case CELL_DECK:
        return ceiling | bits_between(base_m, cell->floor_m - 0.2f, cell->floor_m - 0.2f);
    default: return ceiling;
    }
}

Occluders occluders_create(Arena *arena, const Level *level) {
    Occluders occluders = {level->width * VOXELS_PER_M, level->height * VOXELS_PER_M,
                           .points_left = MAX_POINTS};
    for (int i = 0; i < level->width * level->height; i++)
        if (cell_is_walkable(&level->cells[i]))
            occluders.lowest_m = min_float(occluders.lowest_m, level->cells[i].floor_m);
    occluders.lowest_m -= 0.41f;
    occluders.columns = ARENA_NEW(arena, uint64_t, (size_t)occluders.width * occluders.height);
    occluders.lifts = ARENA_NEW(arena, uint16_t, (size_t)level->width * level->height);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const Cell *cell = level_cell(level, x, y);
            float spare_m = max_float(cell->floor_m - KEPT_BELOW_FLOOR_M - occluders.lowest_m, 0);
            uint16_t lift = (uint16_t)(spare_m * LAYERS_PER_M);
            occluders.lifts[y * level->width + x] = lift;
            uint64_t bits = cell_bits(cell, level_has_landscape(level),
                                      occluders.lowest_m + lift / LAYERS_PER_M);
            uint64_t *first = &occluders.columns[(y * occluders.width + x) * VOXELS_PER_M];
            for (int i = 0; i < VOXELS_PER_M * VOXELS_PER_M; i++)
                first[i / VOXELS_PER_M * occluders.width + i % VOXELS_PER_M] = bits;
        }
    }
    return occluders;
}

static bool is_over_map(const Occluders *occluders, Vec3 at) {
    return at.x >= 0 && at.z >= 0 && at.x < occluders->width && at.z < occluders->height;
}

// For a point over the map: its column, and its bit there, which is 0 above or below the column.
static inline uint64_t *column_at(const Occluders *occluders, Vec3 at, uint64_t *bit) {
    int x = (int)at.x, y = (int)at.z;
    float layer = at.y - (float)lift_at(occluders, x, y);
    *bit = layer >= 0 && layer < LAYERS ? (uint64_t)1 << (int)layer : 0;
    return &occluders->columns[y * occluders->width + x];
}

static int points_along(float voxels) {
    return (int)min_float(voxels * POINTS_PER_VOXEL, MAX_POINTS_PER_LINE) + 1;
}

static void add_triangle(Occluders *occluders, Vec3 a, Vec3 b, Vec3 c) {
    int rows = points_along(max_float(vec3_distance(a, b), vec3_distance(a, c)));
    for (int row = 0; row <= rows; row++) {
        Vec3 left = vec3_lerp(a, b, (float)row / rows), right = vec3_lerp(a, c, (float)row / rows);
        int points = points_along(vec3_distance(left, right));
        occluders->points_left -= points;
        for (int point = 0; point < points; point++) {
            Vec3 at = vec3_lerp(left, right, (point + 0.5f) / points);
            if (!is_over_map(occluders, at)) continue;
            uint64_t bit, *column = column_at(occluders, at, &bit);
            *column |= bit;
        }
    }
}

void occluders_add(Occluders *occluders, const Mesh *mesh, uint32_t first_index,
                   uint32_t index_count, const mat4s *transform) {
    for (uint32_t i = first_index; i < first_index + index_count && occluders->points_left > 0;
         i += 3) {
        Vec3 corners[3];
        for (uint32_t corner = 0; corner < 3; corner++) {
            Vec3 at_m = mesh->vertices.items[mesh->indices.items[i + corner]].position_m;
            corners[corner] = occluders_place(occluders, transform_point(transform, at_m));
        }
        add_triangle(occluders, corners[0], corners[1], corners[2]);
    }
}

// Most of a load's time goes here, so the walk is in whole numbers: 65,536ths of a voxel.
bool occluders_block(const Occluders *occluders, Vec3 from_m, Vec3 to_m) {
    enum { FRACTION_BITS = 16, ONE = 1 << FRACTION_BITS };
    Vec3 from = occluders_place(occluders, from_m),
         span = vec3_sub(occluders_place(occluders, to_m), from);
    int steps = (int)max_float(fabsf(span.y), max_float(fabsf(span.x), fabsf(span.z))) + 1;
    Vec3 at = vec3_scale(from, ONE), step = vec3_scale(span, (float)ONE / steps);
    // Unsigned, so that one comparison finds what lies off either end.
    uint64_t x = (int64_t)at.x, y = (int64_t)at.y, z = (int64_t)at.z;
    const uint64_t dx = (int64_t)step.x, dy = (int64_t)step.y, dz = (int64_t)step.z;
    const uint64_t width = occluders->width, height = occluders->height;
    for (; steps > 0; steps--, x += dx, y += dy, z += dz) {
        uint64_t across = x >> FRACTION_BITS, down = z >> FRACTION_BITS;
        if (across >= width || down >= height) continue;
        uint64_t column = occluders->columns[down * width + across];
        uint64_t layer = (y >> FRACTION_BITS) - lift_at(occluders, across, down);
        if (layer < LAYERS ? column >> layer & 1 : column == UINT64_MAX) return true;
    }
    return false;
}

bool occluders_column_has(const Occluders *occluders, int x, int y, float from_m, float to_m) {
    float base_m = occluders->lowest_m + lift_at(occluders, x, y) / LAYERS_PER_M;
    return (occluders->columns[y * occluders->width + x] & bits_between(base_m, from_m, to_m)) != 0;
}
