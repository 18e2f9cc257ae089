// occluders.h: the level as voxels, for asking whether light gets from one point to another. Each
// column of 64 voxels is one integer, so a ray is a walk over bits and costs the same however many
// triangles the furniture has.
//
// A column is 12.8 m tall. Over high ground it is lifted, so that it always spans the floor and
// what stands there; one that is full, a wall's, goes on up and down for ever.
#pragma once

#include "scene/mesh.h"
#include "scene/transform.h"

enum { VOXELS_PER_M = 8 };
#define LAYERS_PER_M 5.0f

typedef struct {
    int width, height; // in columns
    float lowest_m;
    uint64_t *columns;   // bit 0 is the lowest voxel
    uint16_t *lifts;     // for each cell: by how many voxels its columns start above `lowest_m`
    int64_t points_left; // once meshes have marked this many, further ones cast no shadow
} Occluders;

// Filled with the level's walls, shelves and ceilings.
Occluders occluders_create(Arena *arena, const Level *level);

void occluders_add(Occluders *occluders, const Mesh *mesh, uint32_t first_index,
                   uint32_t index_count, const mat4s *transform);

bool occluders_block(const Occluders *occluders, Vec3 from_m, Vec3 to_m);

// A point, measured in voxels.
static inline Vec3 occluders_place(const Occluders *occluders, Vec3 at_m) {
    return (Vec3){at_m.x * VOXELS_PER_M, (at_m.y - occluders->lowest_m) * LAYERS_PER_M,
                  at_m.z * VOXELS_PER_M};
}

// A number of 48 bits for the voxel that holds a point.
static inline uint64_t occluders_voxel_at(const Occluders *occluders, Vec3 at_m) {
    Vec3 at = occluders_place(occluders, at_m);
    return (uint64_t)(uint16_t)floor_to_int(at.x) << 32 |
           (uint64_t)(uint16_t)floor_to_int(at.y) << 16 | (uint16_t)floor_to_int(at.z);
}

// Whether anything in a column lies between two heights.
bool occluders_column_has(const Occluders *occluders, int x, int y, float from_m, float to_m);
