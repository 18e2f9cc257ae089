#include "props/kit/rays.h"

enum { LEAF_FACES = 4, DEEPEST = 40 };

static Vec3 face_centre(uint32_t face) {
    const Corner *corners = builder.faces.items[face].corners;
    return vec3_scale(vec3_add(corners[0].at_m, vec3_add(corners[1].at_m, corners[2].at_m)),
                      1.0f / 3);
}

static void split_node(RayTree *tree, uint32_t index, int depth) {
    RayNode node = tree->nodes.items[index];
    uint32_t *faces = tree->order + node.first;
    Box3 centres_m = node.bounds_m = BOX3_EMPTY;
    for (uint32_t i = 0; i < node.count; i++) {
        centres_m = box3_with(centres_m, face_centre(faces[i]));
        for (int k = 0; k < 3; k++)
            node.bounds_m = box3_with(node.bounds_m, corner_at(3 * faces[i] + k)->at_m);
    }
    tree->nodes.items[index] = node;
    if (node.count <= LEAF_FACES || depth == DEEPEST) return;

    Vec3 size_m = box3_size(centres_m);
    Vec3 axis = size_m.x > max_float(size_m.y, size_m.z) ? X_AXIS
                : size_m.y > size_m.z                    ? Y_AXIS
                                                         : Z_AXIS;
    uint32_t below = 0;
    for (uint32_t i = 0; i < node.count; i++) {
        uint32_t face = faces[i];
        if (vec3_dot(vec3_sub(face_centre(face), box3_centre(centres_m)), axis) >= 0) continue;
        faces[i] = faces[below];
        faces[below++] = face;
    }
    if (below == 0 || below == node.count) return;

    uint32_t children = tree->nodes.items[index].children = tree->nodes.count;
    *ARRAY_PUSH(&builder.arena, &tree->nodes) = (RayNode){.first = node.first, .count = below};
    *ARRAY_PUSH(&builder.arena, &tree->nodes) =
        (RayNode){.first = node.first + below, .count = node.count - below};
    split_node(tree, children, depth + 1);
    split_node(tree, children + 1, depth + 1);
}

RayTree ray_tree_build(void) {
    RayTree tree = {.order = ARENA_NEW(&builder.arena, uint32_t, builder.faces.count)};
    for (uint32_t i = 0; i < builder.faces.count; i++) tree.order[i] = i;
    *ARRAY_PUSH(&builder.arena, &tree.nodes) = (RayNode){.count = builder.faces.count};
    split_node(&tree, 0, 0);
    return tree;
}

static bool meets_box(const Box3 *box_m, Vec3 from_m, Vec3 inverse, float reach_m) {
    Vec3 a = vec3_mul(vec3_sub(box_m->min, from_m), inverse);
    Vec3 b = vec3_mul(vec3_sub(box_m->max, from_m), inverse);
    float enter_m = max_float(max_float(min_float(a.x, b.x), min_float(a.y, b.y)),
                              max_float(min_float(a.z, b.z), 0));
    float leave_m = min_float(min_float(max_float(a.x, b.x), max_float(a.y, b.y)),
                              min_float(max_float(a.z, b.z), reach_m));
    return enter_m <= leave_m;
}

// The Moller-Trumbore test: solves for the distance and the place in the triangle at once.
static void try_face(const Face *face, Vec3 from_m, Vec3 direction, Hit *nearest) {
    Vec3 first_m = face->corners[0].at_m, offset_m = vec3_sub(from_m, first_m);
    Vec3 edge_u = vec3_sub(face->corners[1].at_m, first_m);
    Vec3 edge_v = vec3_sub(face->corners[2].at_m, first_m);
    Vec3 across_v = vec3_cross(direction, edge_v);
    float facing = vec3_dot(edge_u, across_v);
    if (fabsf(facing) < 1e-12f) return;
    float u = vec3_dot(offset_m, across_v) / facing;
    if (u < 0 || u > 1) return;
    Vec3 across_u = vec3_cross(offset_m, edge_u);
    float v = vec3_dot(direction, across_u) / facing;
    float distance_m = vec3_dot(edge_v, across_u) / facing;
    if (v < 0 || u + v > 1 || distance_m <= 0 || distance_m >= nearest->distance_m) return;
    *nearest = (Hit){face, distance_m, facing < 0 && !face->two_sided};
}

Hit ray_cast(const RayTree *tree, Vec3 from_m, Vec3 direction, float reach_m) {
    Hit nearest = {.distance_m = reach_m};
    Vec3 inverse = {1 / direction.x, 1 / direction.y, 1 / direction.z};
    uint32_t waiting[DEEPEST + 2] = {0};
    for (int count = 1; count > 0;) {
        const RayNode *node = &tree->nodes.items[waiting[--count]];
        if (!meets_box(&node->bounds_m, from_m, inverse, nearest.distance_m)) continue;
        if (node->children) {
            waiting[count++] = node->children;
            waiting[count++] = node->children + 1;
            continue;
        }
        for (uint32_t i = node->first; i < node->first + node->count; i++)
            try_face(&builder.faces.items[tree->order[i]], from_m, direction, &nearest);
    }
    return nearest;
}
