#include "ghosts/kit/figure.h"

static const float WELD_M = 1e-4f;

static uint32_t *add_vertices(Figure *figure, const Point *points, int count) {
    uint32_t *vertices = ARENA_NEW(&figure->arena, uint32_t, count), first = figure->vertices.count;
    for (int i = 0; i < count; i++) {
        uint32_t same = first;
        while (same < figure->vertices.count &&
               vec3_distance(figure->vertices.items[same].at_m, points[i].at_m) > WELD_M)
            same++;
        if (same == figure->vertices.count)
            *ARRAY_PUSH(&figure->arena, &figure->vertices) = points[i];
        vertices[i] = same;
    }
    return vertices;
}

static void add_triangles(Figure *figure, const Part *part, const uint32_t *vertices,
                          bool flipped) {
    // Steps to the next side and the next ring, for the two halves of a quad.
    static const int corners[2][3][2] = {{{0, 0}, {0, 1}, {1, 1}}, {{0, 0}, {1, 1}, {1, 0}}};
    int sides = part->desc.sides;
    for (int half = 0; half < (part->desc.rings - 1) * sides * 2; half++) {
        Triangle triangle;
        for (int i = 0; i < 3; i++) {
            const int *step = corners[half % 2][flipped ? 2 - i : i];
            int side = half / 2 % sides + step[0], ring = half / 2 / sides + step[1];
            triangle.vertices[i] = vertices[ring * sides + side % sides];
            triangle.skin_points[i] =
                part->first_skin_point + (uint32_t)(ring * (sides + 1) + side);
        }
        const uint32_t *v = triangle.vertices;
        if (v[0] != v[1] && v[1] != v[2] && v[2] != v[0])
            *ARRAY_PUSH(&figure->arena, &figure->triangles) = triangle;
    }
}

void figure_add(Figure *figure, PartDesc desc, const Point *points) {
    int count = desc.rings * desc.sides;
    Part part = {desc, add_vertices(figure, points, count), figure->skin_point_count};
    figure->skin_point_count += (uint32_t)(desc.rings * (desc.sides + 1));
    *ARRAY_PUSH(&figure->arena, &figure->parts) = part;
    add_triangles(figure, &part, part.vertices, false);
    if (!desc.paired) return;

    Point *twins = ARENA_NEW(&figure->arena, Point, count);
    for (int i = 0; i < count; i++) {
        twins[i].at_m = mirror_x(points[i].at_m);
        for (int bone = 0; bone < MAX_BONES; bone++)
            twins[i].weights.of[figure->skeleton.bones[bone].twin] += points[i].weights.of[bone];
    }
    add_triangles(figure, &part, add_vertices(figure, twins, count), true);
}

static Paint dye_paint(Spot spot) {
    const Dye *dye = spot.detail;
    float facing = smoothstep(0.35f, 1, 0.7f * spot.normal.y + 0.6f * spot.normal.z);
    return (Paint){tint(rgb(dye->color), dye->lit, 0.8f * facing), dye->solidity, dye->glow};
}

PartDesc dyed(int rings, int sides, const Dye *dye) {
    return (PartDesc){rings, sides, dye_paint, dye, 48, 48};
}

PartDesc dyed_pair(int rings, int sides, const Dye *dye) {
    return (PartDesc){rings, sides, dye_paint, dye, 48, 48, true};
}

Vec3 *figure_normals(Figure *figure, const Vec3 *positions) {
    Vec3 *normals = ARENA_NEW(&figure->arena, Vec3, figure->vertices.count);
    for (uint32_t t = 0; t < figure->triangles.count; t++) {
        const uint32_t *v = figure->triangles.items[t].vertices;
        Vec3 facing = vec3_cross(vec3_sub(positions[v[1]], positions[v[0]]),
                                 vec3_sub(positions[v[2]], positions[v[0]]));
        for (int i = 0; i < 3; i++) normals[v[i]] = vec3_add(normals[v[i]], facing);
    }
    for (uint32_t v = 0; v < figure->vertices.count; v++) normals[v] = vec3_normalize(normals[v]);
    return normals;
}
