#include "scene/geometry/terrain_meshes.h"

#include <string.h>

#include "scene/texture.h"

#define HORIZON_M 600.0f
#define POOL_SURFACE_M 0.8f // above its bed

// Joins up a square grid of vertices that starts at `first`.
static void add_quads(Arena *arena, Mesh *mesh, uint32_t first, uint32_t side) {
    for (uint32_t y = 0; y + 1 < side; y++) {
        for (uint32_t x = 0; x + 1 < side; x++) {
            uint32_t corner = first + y * side + x;
            const uint32_t corners[6] = {corner, corner + side,     corner + side + 1,
                                         corner, corner + side + 1, corner + 1};
            for (int i = 0; i < 6; i++) *ARRAY_PUSH(arena, &mesh->indices) = corners[i];
        }
    }
}

Mesh patch_mesh(Arena *arena, uint32_t id, int side_m, int steps, float skirt_m) {
    Mesh mesh = {.id = id};
    int ring = skirt_m > 0;
    for (int y = -ring; y <= steps + ring; y++) {
        for (int x = -ring; x <= steps + ring; x++) {
            int inner_x = clamp_int(x, 0, steps), inner_y = clamp_int(y, 0, steps);
            *ARRAY_PUSH(arena, &mesh.vertices) =
                (Vertex){.position_m = {(float)inner_x * side_m / steps,
                                        inner_x == x && inner_y == y ? 0 : -skirt_m,
                                        (float)inner_y * side_m / steps},
                         .normal = {0, 127, 0},
                         .tangent = {127, 0, 0},
                         .albedo = {255, 255, 255, 20}};
        }
    }
    add_quads(arena, &mesh, 0, (uint32_t)(steps + 1 + 2 * ring));
    return mesh;
}

Mesh open_sea_mesh(Arena *arena, uint32_t id, Box2 inner_m) {
    Mesh mesh = {.id = id};
    const float xs[4] = {inner_m.min.x - HORIZON_M, inner_m.min.x, inner_m.max.x,
                         inner_m.max.x + HORIZON_M};
    const float zs[4] = {inner_m.min.y - HORIZON_M, inner_m.min.y, inner_m.max.y,
                         inner_m.max.y + HORIZON_M};
    for (int i = 0; i < 16; i++)
        *ARRAY_PUSH(arena, &mesh.vertices) = (Vertex){.position_m = {xs[i % 4], 0, zs[i / 4]}};
    add_quads(arena, &mesh, 0, 4);
    // The last square takes the place of the middle one.
    mesh.indices.count -= 6;
    memcpy(&mesh.indices.items[24], &mesh.indices.items[48], 6 * sizeof(uint32_t));
    return mesh;
}

Mesh pools_mesh(Arena *arena, uint32_t id, const Level *level) {
    Mesh mesh = {.id = id};
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->cells[i].kind != CELL_WATER) continue;
        uint32_t first = mesh.vertices.count;
        for (int corner = 0; corner < 4; corner++) {
            int x = i % level->width + corner % 2, y = i / level->width + corner / 2;
            *ARRAY_PUSH(arena, &mesh.vertices) =
                (Vertex){.position_m = {x, level->cells[i].terrain_m + POOL_SURFACE_M, y}};
        }
        add_quads(arena, &mesh, first, 2);
    }
    return mesh;
}
