#include "scene/geometry/builder.h"

#include <string.h>

#include "base/error.h"
#include "os/log.h"

#define FINELY_LIT_SIDE_M 110.0f // a larger level gets a coarser light map, to load as soon

Facet facet_flat(int finish, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    Vec3 normal = vec3_normalize(vec3_cross(vec3_sub(c, a), vec3_sub(d, b)));
    // The texture is projected along whichever axis the facet most nearly looks down.
    Vec3 across = {1, 0, 0}, down = {0, 0, normal.y > 0 ? 1 : -1};
    if (fabsf(normal.y) < 0.7f) {
        bool faces_x = fabsf(normal.x) > fabsf(normal.z);
        across =
            faces_x ? (Vec3){0, 0, normal.x > 0 ? -1 : 1} : (Vec3){normal.z > 0 ? 1 : -1, 0, 0};
        down = (Vec3){0, -1, 0};
    }
    Facet facet = {
        .corners_m = {a, b, c, d}, .tangent = across, .colour = {1, 1, 1}, .finish = finish};
    for (int i = 0; i < 4; i++) {
        facet.normals[i] = normal;
        facet.uv_m[i] =
            (Vec2){vec3_dot(facet.corners_m[i], across), vec3_dot(facet.corners_m[i], down)};
    }
    return facet;
}

Facet facet_upright(int finish, Vec2 left_m, Vec2 right_m, float bottom_m, float top_m) {
    return facet_flat(finish, vec3_from_map(left_m, bottom_m), vec3_from_map(right_m, bottom_m),
                      vec3_from_map(right_m, top_m), vec3_from_map(left_m, top_m));
}

static int closed_up(int finish) {
    return finish < FIRST_OWN_SURFACE ? finish : finish - FIRST_OWN_SURFACE + FIRST_OWN_FINISH;
}

static SurfaceInfo finish_info(const Builder *builder, int finish) {
    if (finish == FINISH_TRIM) return (SurfaceInfo){"trim", .repeat_m = 1, .gloss = 0.5f};
    return surface_info(builder->level, finish < FINISH_TRIM
                                            ? finish
                                            : finish - FIRST_OWN_FINISH + FIRST_OWN_SURFACE);
}

// A level's own picture may be missing, and then plaster stands in.
static Material finish_material(const Builder *builder, int finish, Shading shading) {
    Assets *assets = builder->geometry->assets;
    Material material = assets_surface(assets, finish_info(builder, finish).name, shading);
    if (material.albedo || finish < FIRST_OWN_FINISH) return material;
    return assets_surface(assets, SURFACES[SURFACE_PLASTER].name, shading);
}

// A level's own picture keeps its shape. Any other covers a square.
static float finish_aspect(Builder *builder, int finish) {
    if (finish < FIRST_OWN_FINISH) return 1;
    if (builder->aspects[finish] == 0) {
        const Texture *picture = finish_material(builder, finish, SHADING_BUILT).albedo;
        builder->aspects[finish] = picture ? (float)picture->width / (float)picture->height : 1;
    }
    return builder->aspects[finish];
}

static Chart chart_of(const Facet *facet, uint32_t first_vertex) {
    Chart chart = {.first_vertex = first_vertex, .px_per_m = facet->light_px_per_m};
    memcpy(chart.corners_m, facet->corners_m, sizeof chart.corners_m);
    memcpy(chart.normals, facet->normals, sizeof chart.normals);
    return chart;
}

void builder_add(Builder *builder, const Facet *facet) {
    Mesh *mesh = &builder->geometry->built;
    int finish = closed_up(facet->finish);
    SurfaceInfo info = finish_info(builder, finish);
    bool mapped = facet->light_px_per_m > 0;
    uint32_t first = mesh->vertices.count;
    if (first >= MAX_BUILT_VERTICES) return;
    if (first + 4 == MAX_BUILT_VERTICES)
        warn("the level has too many walls and cliffs to draw all");
    if (mapped) *ARRAY_PUSH(builder->scratch, &builder->charts) = chart_of(facet, first);
    for (int i = 0; i < 4; i++) {
        Vertex *vertex = ARRAY_PUSH(builder->scratch, &mesh->vertices);
        vertex->position_m = facet->corners_m[i];
        vertex->uv = vec2_scale(facet->uv_m[i], 1 / info.repeat_m);
        vertex->uv.y *= finish_aspect(builder, finish);
        pack_direction(vertex->normal, facet->normals[i]);
        pack_direction(vertex->tangent, facet->tangent);
        pack_albedo(vertex->albedo, facet->colour, info.gloss);
    }
    static const uint32_t TRIANGLES[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++)
        *ARRAY_PUSH(builder->scratch, &builder->pending[finish][mapped]) = first + TRIANGLES[i];
}

static void add_piece(Builder *builder, int finish, bool mapped) {
    LevelGeometry *geometry = builder->geometry;
    Mesh *mesh = &geometry->built;
    BuiltPiece piece = {
        .draw = {.transform = glms_mat4_identity(),
                 .mesh = mesh,
                 .first_index = mesh->indices.count,
                 .index_count = builder->pending[finish][mapped].count,
                 .material =
                     finish_material(builder, finish, mapped ? SHADING_BUILT : SHADING_CARVED)},
        .bounds_m = BOX3_EMPTY,
        .batch = mapped * FINISH_COUNT + FINISH_COUNT - 1 - finish,
        .occludes = !mapped && (finish == SURFACE_ROCK || level_has_landscape(builder->level))};
    for (uint32_t i = 0; i < piece.draw.index_count; i++) {
        uint32_t index = builder->pending[finish][mapped].items[i];
        *ARRAY_PUSH(builder->scratch, &mesh->indices) = index;
        piece.bounds_m = box3_with(piece.bounds_m, mesh->vertices.items[index].position_m);
    }
    *ARRAY_PUSH(geometry->arena, &geometry->pieces) = piece;
    builder->pending[finish][mapped].count = 0;
}

void builder_end_chunk(Builder *builder) {
    for (int mapped = 0; mapped < 2; mapped++)
        for (int finish = FINISH_COUNT - 1; finish >= 0; finish--)
            if (builder->pending[finish][mapped].count > 0) add_piece(builder, finish, mapped);
}

int builder_place_charts(Builder *builder, int top_px) {
    float side_m = sqrtf((float)(builder->level->width * builder->level->height));
    int height_px = atlas_pack(builder->charts.items, builder->charts.count, top_px,
                               min_float(1, FINELY_LIT_SIDE_M / side_m));
    for (uint32_t i = 0; i < builder->charts.count; i++) {
        const Chart *chart = &builder->charts.items[i];
        for (uint32_t corner = 0; corner < 4; corner++) {
            bool right = corner == 1 || corner == 2, far = corner >= 2;
            uint16_t *px =
                builder->geometry->built.vertices.items[chart->first_vertex + corner].lightmap_px;
            px[0] = (uint16_t)(chart->x_px + right * (chart->width_px - 1));
            px[1] = (uint16_t)(chart->y_px + far * (chart->height_px - 1));
        }
    }
    return height_px;
}
