// rays.h: what does a ray hit first in the mesh? A tree of boxes around halves of the faces, and
// halves of those, lets a ray skip nearly all of them.
#pragma once

#include "base/box.h"
#include "props/kit/mesh_builder.h"

typedef struct {
    Box3 bounds_m;
    uint32_t first, count; // its faces, in RayTree.order
    uint32_t children;     // the first of two nodes side by side; 0 in a leaf
} RayNode;

typedef struct {
    ARRAY(RayNode) nodes;
    uint32_t *order;
} RayTree;

typedef struct {
    const Face *face; // NULL for a miss
    float distance_m;
    bool from_inside; // it met the back of a face, so the ray began within a solid
} Hit;

// Holds until faces are added, moved or dropped.
RayTree ray_tree_build(void);
Hit ray_cast(const RayTree *tree, Vec3 from_m, Vec3 direction, float reach_m);
