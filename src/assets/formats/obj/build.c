// Turns the polygons of an OBJ file into what a GPU draws: one list of vertices, and triangles in
// runs that share a part and a material.
#include "assets/formats/obj/obj.h"
#include "assets/formats/obj/polygon.h"

typedef struct {
    uint32_t vertex, normal_slot; // in the model's vertices, and in obj->normals
} SharedVertex;

typedef struct {
    Obj *obj;
    Table vertices, runs, made_normals;
    uint32_t file_normal_count; // the normals after these were worked out from the faces
    ARRAY(SharedVertex) shared; // numbered as `vertices` numbers them
    float colour_scale;
} Builder;

// Some scanners write colours from 0 to 255. A little over 1 is only a highlight.
static float find_colour_scale(const Obj *obj) {
    for (uint32_t i = 0; i < obj->points.count; i++) {
        Vec3 colour = obj->points.items[i].colour;
        if (max_float(colour.x, max_float(colour.y, colour.z)) > 16) return 1.0f / 255;
    }
    return 1;
}

// From sRGB, by the square, as the shaders do for a picture, so that the two match.
static Vec3 to_linear(Vec3 srgb) {
    srgb = (Vec3){clamp(srgb.x, 0, 16), clamp(srgb.y, 0, 16), clamp(srgb.z, 0, 16)};
    return vec3_mul(srgb, srgb);
}

static uint32_t run_of(Builder *builder, const ObjFace *face) {
    Obj *obj = builder->obj;
    uint32_t key[] = {face->part, face->material};
    uint32_t run = table_number(&builder->runs, key, sizeof key);
    if (run == obj->model->runs.count)
        *ARRAY_PUSH(obj->arena, &obj->model->runs) = (ModelRun){face->part, face->material};
    return run;
}

// Gives each run its stretch of the index list, empty for now.
static void lay_out_runs(Builder *builder) {
    Obj *obj = builder->obj;
    Model *model = obj->model;
    for (uint32_t i = 0; i < obj->faces.count; i++) {
        uint32_t run = run_of(builder, &obj->faces.items[i]);
        model->runs.items[run].index_count += 3 * (obj->faces.items[i].corner_count - 2);
    }
    for (uint32_t i = 0; i < model->runs.count; i++) {
        model->runs.items[i].first_index = model->indices.count;
        model->indices.count += model->runs.items[i].index_count;
        model->runs.items[i].index_count = 0;
    }
    model->indices.capacity = model->indices.count;
    model->indices.items = ARENA_NEW(obj->arena, uint32_t, model->indices.count);
}

static Vec3 unit_or_up(Vec3 normal) {
    normal = vec3_normalize(normal);
    return vec3_length(normal) > 0.5f ? normal : (Vec3){0, 1, 0};
}

static bool has_normal(const Builder *builder, ObjCorner corner) {
    return corner.normal > 0 && corner.normal <= builder->file_normal_count &&
           vec3_length(builder->obj->normals.items[corner.normal - 1]) > 0.5f;
}

// The faces of a smoothing group add their normals together at each position that they share.
static uint32_t smooth_normal_slot(Builder *builder, const ObjFace *face, ObjCorner corner,
                                   Vec3 face_normal) {
    Obj *obj = builder->obj;
    uint32_t key[] = {face->smoothing_group, corner.position};
    uint32_t slot =
        builder->file_normal_count + table_number(&builder->made_normals, key, sizeof key);
    if (slot == obj->normals.count) *ARRAY_PUSH(obj->scratch, &obj->normals) = (Vec3){0, 0, 0};
    obj->normals.items[slot] = vec3_add(obj->normals.items[slot], face_normal);
    return slot;
}

static uint32_t vertex_of(Builder *builder, const ObjFace *face, ObjCorner corner,
                          Vec3 face_normal) {
    Obj *obj = builder->obj;
    Model *model = obj->model;
    uint32_t vertex = model->vertices.count;
    // The corners of a flat face with no normals are its own, so there is nothing to look up.
    bool given = has_normal(builder, corner);
    if (given || face->smoothing_group != 0) {
        uint32_t normal =
            given ? corner.normal - 1 : smooth_normal_slot(builder, face, corner, face_normal);
        uint32_t key[] = {corner.position, corner.uv, normal, face->part, face->material};
        uint32_t number = table_number(&builder->vertices, key, sizeof key);
        if (number < builder->shared.count) return builder->shared.items[number].vertex;
        *ARRAY_PUSH(obj->scratch, &builder->shared) = (SharedVertex){vertex, normal};
    }

    ObjPoint point = obj->points.items[corner.position - 1];
    ObjMapping mapping = obj->mappings.items[face->material];
    Vec2 uv = {0, 0};
    if (corner.uv > 0 && corner.uv <= obj->uvs.count) uv = obj->uvs.items[corner.uv - 1];
    *ARRAY_PUSH(obj->arena, &model->vertices) = (ModelVertex){
        .position_m = point.position_m,
        .normal = unit_or_up(face_normal),
        // OBJ measures v up from the bottom of the picture.
        .uv = {uv.x * mapping.scale.x + mapping.offset.x,
               1 - (uv.y * mapping.scale.y + mapping.offset.y)},
        .colour = to_linear(vec3_scale(point.colour, builder->colour_scale)),
    };
    model->bounds_m = box3_with(model->bounds_m, point.position_m);
    return vertex;
}

static bool check_corners(const Obj *obj, Error *error) {
    for (uint32_t f = 0; f < obj->faces.count; f++) {
        const ObjFace *face = &obj->faces.items[f];
        for (uint32_t i = 0; i < face->corner_count; i++) {
            uint32_t position = obj->corners.items[face->first_corner + i].position;
            if (position > obj->points.count)
                return FAIL(error, "%s:%d: face uses vertex %u of %u", obj->path, face->line,
                            position, obj->points.count);
        }
    }
    return true;
}

static bool build(Obj *obj, Error *error) {
    if (obj->faces.count == 0)
        return FAIL(error, "%s: no faces, so nothing to draw; is it an OBJ model?", obj->path);
    if (!check_corners(obj, error)) return false;
    Model *model = obj->model;
    Arena *scratch = obj->scratch;
    Builder builder = {obj,       {scratch},          {scratch},
                       {scratch}, obj->normals.count, .colour_scale = find_colour_scale(obj)};
    lay_out_runs(&builder);

    Vec3 *outline = ARENA_NEW(scratch, Vec3, MODEL_MAX_FACE_CORNERS);
    uint32_t *vertices = ARENA_NEW(scratch, uint32_t, MODEL_MAX_FACE_CORNERS);
    for (const ObjFace *face = obj->faces.items; face < obj->faces.items + obj->faces.count;
         face++) {
        const ObjCorner *corners = &obj->corners.items[face->first_corner];
        for (uint32_t i = 0; i < face->corner_count; i++)
            outline[i] = obj->points.items[corners[i].position - 1].position_m;
        Vec3 normal = polygon_normal(outline, face->corner_count);
        for (uint32_t i = 0; i < face->corner_count; i++)
            vertices[i] = vertex_of(&builder, face, corners[i], normal);

        uint32_t run_number = run_of(&builder, face), count = 3 * (face->corner_count - 2);
        ModelRun *run = &model->runs.items[run_number];
        uint32_t *indices = &model->indices.items[run->first_index + run->index_count];
        polygon_triangulate(outline, face->corner_count, indices);
        for (uint32_t i = 0; i < count; i++) indices[i] = vertices[indices[i]];
        run->index_count += count;
    }

    // Only now has every face added to the smooth normals.
    for (uint32_t i = 0; i < builder.shared.count; i++) {
        SharedVertex shared = builder.shared.items[i];
        model->vertices.items[shared.vertex].normal =
            unit_or_up(obj->normals.items[shared.normal_slot]);
    }
    return true;
}

bool obj_load(Arena *arena, const SearchPath *search, const char *path, Model *out, Error *error) {
    Arena scratch = {0};
    *out = (Model){.bounds_m = BOX3_EMPTY};
    Obj obj = {path, arena, &scratch, out, .material_names = {&scratch}, .search = search};
    bool loaded = obj_parse(&obj, error) && mtl_parse_libraries(&obj, error) && build(&obj, error);
    arena_free(&scratch);
    return loaded;
}
