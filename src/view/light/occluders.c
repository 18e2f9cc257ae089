#include "view/light/occluders.h"

#define LAYERS_PER_M 5.0f
enum { LAYERS = 64 };

static uint64_t bits_between(const Occluders *occluders, float from_m, float to_m) {
    int first = (int)clamp((from_m - occluders->lowest_m) * LAYERS_PER_M, 0, LAYERS);
    int last = (int)clamp((to_m - occluders->lowest_m) * LAYERS_PER_M, 0, LAYERS - 1);
    return first > last ? 0 : (UINT64_MAX << first) & (UINT64_MAX >> (LAYERS - 1 - last));
}

static uint64_t cell_bits(const Occluders *occluders, const Level *level, int x, int y) {
    const Cell *cell = level_cell(level, x, y);
    uint64_t ceiling = bits_between(occluders, cell->ceiling_m + 0.6f, LEVEL_SKY_M);
    if (level->theme == THEME_BEACH) ceiling &= bits_between(occluders, 0, cell->ceiling_m + 1);
    switch (cell->kind) {
    case CELL_WALL:
        return level->theme == THEME_LIBRARY ? UINT64_MAX
                                             : bits_between(occluders, -10, cell->terrain_m + 2.8f);
    case CELL_SHELF:
        return ceiling |
               bits_between(occluders, -LEVEL_SKY_M, cell->floor_m + LEVEL_SHELF_HEIGHT_M - 0.2f);
    case CELL_ROCK: return 0; // its craggy skin is added as a mesh
    case CELL_DECK:
        return ceiling | bits_between(occluders, cell->floor_m - 0.2f, cell->floor_m - 0.2f);
    default: return ceiling;
    }
}

Occluders occluders_create(Arena *arena, const Level *level) {
    Occluders occluders = {level->width * VOXELS_PER_M, level->height * VOXELS_PER_M};
    for (int i = 0; i < level->width * level->height; i++)
        if (cell_is_walkable(&level->cells[i]))
            occluders.lowest_m = min_float(occluders.lowest_m, level->cells[i].floor_m);
    occluders.lowest_m -= 0.41f;
    occluders.columns = ARENA_NEW(arena, uint64_t, (size_t)occluders.width * occluders.height);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            uint64_t bits = cell_bits(&occluders, level, x, y);
            uint64_t *first = &occluders.columns[(y * occluders.width + x) * VOXELS_PER_M];
            for (int i = 0; i < VOXELS_PER_M * VOXELS_PER_M; i++)
                first[i / VOXELS_PER_M * occluders.width + i % VOXELS_PER_M] = bits;
        }
    }
    return occluders;
}

static Vec3 to_voxels(const Occluders *occluders, Vec3 at_m) {
    return (Vec3){at_m.x * VOXELS_PER_M, (at_m.y - occluders->lowest_m) * LAYERS_PER_M,
                  at_m.z * VOXELS_PER_M};
}

static bool is_inside(const Occluders *occluders, Vec3 at) {
    return at.x >= 0 && at.y >= 0 && at.z >= 0 && at.x < occluders->width && at.y < LAYERS &&
           at.z < occluders->height;
}

// Marks points over the triangle, close enough together to leave no gap.
static void add_triangle(Occluders *occluders, Vec3 a, Vec3 b, Vec3 c) {
    int rows = (int)min_float(max_float(vec3_distance(a, b), vec3_distance(a, c)) * 1.4f, 400) + 1;
    for (int row = 0; row <= rows; row++) {
        Vec3 left = vec3_lerp(a, b, (float)row / rows), right = vec3_lerp(a, c, (float)row / rows);
        int points = (int)min_float(vec3_distance(left, right) * 1.4f, 400) + 1;
        for (int point = 0; point < points; point++) {
            Vec3 at = vec3_lerp(left, right, (point + 0.5f) / points);
            if (is_inside(occluders, at))
                occluders->columns[(int)at.z * occluders->width + (int)at.x] |= (uint64_t)1
                                                                                << (int)at.y;
        }
    }
}

void occluders_add(Occluders *occluders, const Mesh *mesh, uint32_t first_index,
                   uint32_t index_count, const mat4s *transform) {
    for (uint32_t i = first_index; i < first_index + index_count; i += 3) {
        Vec3 corners[3];
        for (uint32_t corner = 0; corner < 3; corner++) {
            Vec3 at_m = mesh->vertices.items[mesh->indices.items[i + corner]].position_m;
            corners[corner] = to_voxels(occluders, transform_point(transform, at_m));
        }
        add_triangle(occluders, corners[0], corners[1], corners[2]);
    }
}

bool occluders_block(const Occluders *occluders, Vec3 from_m, Vec3 to_m) {
    Vec3 at = to_voxels(occluders, from_m), span = vec3_sub(to_voxels(occluders, to_m), at);
    int steps = (int)max_float(fabsf(span.y), max_float(fabsf(span.x), fabsf(span.z))) + 1;
    Vec3 step = vec3_scale(span, 1.0f / steps);
    for (int i = 0; i < steps; i++, at = vec3_add(at, step))
        if (is_inside(occluders, at) &&
            occluders->columns[(int)at.z * occluders->width + (int)at.x] >> (int)at.y & 1)
            return true;
    return false;
}

bool occluders_column_has(const Occluders *occluders, int x, int y, float from_m, float to_m) {
    return (occluders->columns[y * occluders->width + x] & bits_between(occluders, from_m, to_m)) !=
           0;
}
