#include "view/stage/builder.h"

Facet facet_flat(int finish, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    Vec3 normal = vec3_normalize(vec3_cross(vec3_sub(c, a), vec3_sub(d, b)));
    // The texture is projected along whichever axis the face most nearly looks down.
    Vec3 across = {1, 0, 0}, down = {0, 0, normal.y > 0 ? 1 : -1};
    if (fabsf(normal.y) < 0.7f) {
        bool faces_x = fabsf(normal.x) > fabsf(normal.z);
        across =
            faces_x ? (Vec3){0, 0, normal.x > 0 ? -1 : 1} : (Vec3){normal.z > 0 ? 1 : -1, 0, 0};
        down = (Vec3){0, -1, 0};
    }
    Facet face = {
        .corners_m = {a, b, c, d}, .tangent = across, .colour = {1, 1, 1}, .finish = finish};
    for (int i = 0; i < 4; i++) {
        face.normals[i] = normal;
        face.uv_m[i] =
            (Vec2){vec3_dot(face.corners_m[i], across), vec3_dot(face.corners_m[i], down)};
    }
    return face;
}

Facet facet_upright(int finish, Vec2 left_m, Vec2 right_m, float bottom_m, float top_m) {
    return facet_flat(finish, vec3_from_map(left_m, bottom_m), vec3_from_map(right_m, bottom_m),
                      vec3_from_map(right_m, top_m), vec3_from_map(left_m, top_m));
}

static SurfaceInfo finish_info(int finish) {
    return finish == FINISH_TRIM ? (SurfaceInfo){"trim", .repeat_m = 1, .gloss = 0.5f}
                                 : SURFACES[finish];
}

static int chart_side_px(float length_m, float px_per_m) {
    return clamp_int((int)(length_m * px_per_m + 0.5f) + 1, 2, MAX_CHART_SIDE_PX);
}

static Chart add_chart(Builder *builder, const Facet *face) {
    const Vec3 *corners = face->corners_m;
    float px_per_m = face->light_px_per_m * builder->light_scale;
    Chart chart = {
        .corners_m = {corners[0], corners[1], corners[2], corners[3]},
        .normals = {face->normals[0], face->normals[1], face->normals[2], face->normals[3]},
        .width_px = chart_side_px(vec3_distance(corners[0], corners[1]), px_per_m),
        .height_px = chart_side_px(vec3_distance(corners[0], corners[3]), px_per_m)};
    int *x_px = &builder->rows[chart.height_px].x_px, *y_px = &builder->rows[chart.height_px].y_px;
    if (*x_px == 0 || *x_px + chart.width_px > LIGHTMAP_WIDTH_PX) {
        *x_px = 0;
        *y_px = builder->lightmap_height_px;
        builder->lightmap_height_px += chart.height_px;
    }
    chart.x_px = *x_px;
    chart.y_px = *y_px;
    *x_px += chart.width_px;
    *ARRAY_PUSH(builder->scratch, &builder->charts) = chart;
    return chart;
}

void builder_add(Builder *builder, const Facet *face) {
    Mesh *mesh = &builder->stage->built;
    SurfaceInfo info = finish_info(face->finish);
    bool mapped = face->light_px_per_m > 0;
    Chart chart = mapped ? add_chart(builder, face) : (Chart){0};
    uint32_t first = mesh->vertices.count;
    for (int i = 0; i < 4; i++) {
        Vertex *vertex = ARRAY_PUSH(builder->scratch, &mesh->vertices);
        vertex->position_m = face->corners_m[i];
        vertex->uv = vec2_scale(face->uv_m[i], 1 / info.repeat_m);
        pack_direction(vertex->normal, face->normals[i]);
        pack_direction(vertex->tangent, face->tangent);
        pack_albedo(vertex->albedo, face->colour, info.gloss);
        vertex->lightmap_px[0] = (uint16_t)(chart.x_px + (i == 1 || i == 2) * (chart.width_px - 1));
        vertex->lightmap_px[1] = (uint16_t)(chart.y_px + (i >= 2) * (chart.height_px - 1));
    }
    static const uint32_t TRIANGLES[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++)
        *ARRAY_PUSH(builder->scratch, &builder->pending[face->finish][mapped]) =
            first + TRIANGLES[i];
}

static void add_piece(Builder *builder, int finish, bool mapped) {
    Stage *stage = builder->stage;
    Mesh *mesh = &stage->built;
    BuiltPiece piece = {
        .draw = {.transform = glms_mat4_identity(),
                 .mesh = mesh,
                 .first_index = mesh->indices.count,
                 .index_count = builder->pending[finish][mapped].count,
                 .material = surface_material(stage->assets, finish_info(finish).name,
                                              mapped ? SHADING_BUILT : SHADING_CARVED)},
        .bounds_m = BOX3_EMPTY};
    for (uint32_t i = 0; i < piece.draw.index_count; i++) {
        uint32_t index = builder->pending[finish][mapped].items[i];
        *ARRAY_PUSH(builder->scratch, &mesh->indices) = index;
        piece.bounds_m = box3_with(piece.bounds_m, mesh->vertices.items[index].position_m);
    }
    *ARRAY_PUSH(stage->arena, &stage->pieces) = piece;
    builder->pending[finish][mapped].count = 0;
}

void builder_end_chunk(Builder *builder) {
    for (int mapped = 0; mapped < 2; mapped++)
        for (int finish = FINISH_COUNT - 1; finish >= 0; finish--)
            if (builder->pending[finish][mapped].count > 0) add_piece(builder, finish, mapped);
}

static Vec3 on_profile(Vec3 origin_m, Vec3 out, Vec3 up, Vec2 point_m) {
    return vec3_add_scaled(vec3_add_scaled(origin_m, out, point_m.x), up, point_m.y);
}

void builder_add_moulding(Builder *builder, const Moulding *m) {
    Vec3 along = vec3_normalize(vec3_sub(m->to_m, m->from_m));
    float girth_m = 0;
    for (int i = 0; i + 1 < m->profile->count; i++) {
        Vec2 low = m->profile->points_m[i], high = m->profile->points_m[i + 1];
        Facet face = facet_flat(m->finish, on_profile(m->from_m, m->out_from, m->up_from, low),
                                on_profile(m->to_m, m->out_to, m->up_to, low),
                                on_profile(m->to_m, m->out_to, m->up_to, high),
                                on_profile(m->from_m, m->out_from, m->up_from, high));
        // The grain runs along it, and narrow edges are rubbed lighter.
        float width_m = vec2_distance(low, high);
        face.tangent = along;
        for (int corner = 0; corner < 4; corner++)
            face.uv_m[corner] = (Vec2){vec3_dot(face.corners_m[corner], along),
                                       -girth_m - (corner >= 2 ? width_m : 0)};
        if (width_m > 0.065f) face.colour = (Vec3){0.68f, 0.66f, 0.66f};
        girth_m += width_m;
        builder_add(builder, &face);
    }
}

void builder_add_post(Builder *builder, int finish, Vec2 at_m, float half_width_m, float bottom_m,
                      float top_m) {
    float full = half_width_m, cut = half_width_m - 0.035f;
    const Vec2 ring[8] = {{-cut, full}, {cut, full},   {full, cut},   {full, -cut},
                          {cut, -full}, {-cut, -full}, {-full, -cut}, {-full, cut}};
    int storeys = max_int((int)((top_m - bottom_m) / 0.9f), 1);
    for (int side = 0; side < 8; side++) {
        Vec2 left = vec2_add(at_m, ring[side]), right = vec2_add(at_m, ring[(side + 1) % 8]);
        for (int storey = 0; storey < storeys; storey++) {
            Facet face =
                facet_upright(finish, left, right, lerp(bottom_m, top_m, (float)storey / storeys),
                              lerp(bottom_m, top_m, (float)(storey + 1) / storeys));
            if (finish == FINISH_TRIM) {
                face.tangent = (Vec3){0, 1, 0};
                for (int i = 0; i < 4; i++) face.uv_m[i] = vec2_right(face.uv_m[i]);
            }
            if (side % 2 == 0) face.colour = (Vec3){0.68f, 0.66f, 0.66f};
            builder_add(builder, &face);
        }
    }
    // Each end is closed by three strips across the ring.
    static const int STRIPS[3][4] = {{7, 0, 1, 2}, {6, 7, 2, 3}, {5, 6, 3, 4}};
    for (int strip = 0; strip < 3; strip++) {
        Vec3 top[4], bottom[4];
        for (int i = 0; i < 4; i++) {
            top[i] = vec3_from_map(vec2_add(at_m, ring[STRIPS[strip][i]]), top_m);
            bottom[i] = (Vec3){top[i].x, bottom_m, top[i].z};
        }
        Facet lid = facet_flat(finish, top[0], top[1], top[2], top[3]);
        Facet foot = facet_flat(finish, bottom[3], bottom[2], bottom[1], bottom[0]);
        builder_add(builder, &lid);
        builder_add(builder, &foot);
    }
}
