// Nothing is allocated for a list until the file is known to be long enough to hold it.
#include "assets/formats/ovm.h"

#include <string.h>

#include "assets/formats/image.h"

// The least that each item takes in the file.
enum {
    PICTURE_BYTES = 4,
    MATERIAL_BYTES = 53,
    PART_BYTES = 12,
    RUN_BYTES = 12,
    VERTEX_BYTES = 38,
    ANIMATION_BYTES = 12,
    POINT_BYTES = 6,
};

typedef struct {
    Reader in;
    Arena *arena;
    Model *model;
    ModelPicture *pictures;
    uint32_t picture_count;
} Unpacking;

#define ALLOCATE(arena, array, item_count)                                                         \
    ((array)->count = (array)->capacity = (item_count),                                            \
     (array)->items = arena_alloc((arena), (array)->count, sizeof *(array)->items))

static bool has_room(Reader *in, size_t count, size_t item_bytes, const char *what) {
    return reader_take(&(Reader){in->file, in->bytes, in->at, in->error}, count, item_bytes, what);
}

// Like all of these, it gives 0 once there is an error.
static uint32_t read_between(Reader *in, uint32_t least, uint32_t most, const char *what) {
    uint32_t value = reader_u32(in);
    if (value < least || value > most)
        reader_fail(in, "%s: %u, where %u to %u are allowed", what, value, least, most);
    return reader_ok(in) ? value : 0;
}

static uint32_t read_count(Reader *in, uint32_t least, uint32_t most, size_t item_bytes,
                           const char *what) {
    uint32_t count = read_between(in, least, most, what);
    return has_room(in, count, item_bytes, what) ? count : 0;
}

static float read_float(Reader *in, float least, float most) {
    float value = reader_f32(in);
    if (value < least || value > most)
        reader_fail(in, "the number %g is not between %g and %g", value, least, most);
    return reader_ok(in) ? value : 0;
}

static float read_number(Reader *in) { return read_float(in, -MODEL_MAX_NUMBER, MODEL_MAX_NUMBER); }

static Vec3 read_vec3(Reader *in) {
    float x = read_number(in);
    float y = read_number(in);
    return (Vec3){x, y, read_number(in)};
}

static const char *read_name(Unpacking *unpacking, uint32_t most_bytes) {
    uint32_t size = read_between(&unpacking->in, 0, most_bytes, "the bytes of a name");
    const uint8_t *name = reader_take(&unpacking->in, size, 1, "a name");
    return name ? arena_copy_text(unpacking->arena, (const char *)name, size) : "";
}

static void read_pictures(Unpacking *unpacking) {
    Reader *in = &unpacking->in;
    uint32_t count = read_count(in, 0, 3 * MODEL_MAX_MATERIALS, PICTURE_BYTES, "the pictures");
    unpacking->pictures = ARENA_NEW(unpacking->arena, ModelPicture, count);
    unpacking->picture_count = count;
    int64_t pixels = 0;
    for (uint32_t i = 0; i < count; i++) {
        Bytes file = {.size = reader_u32(in)};
        file.data = reader_take(in, file.size, 1, "a picture");
        if (!file.data) return;
        const char *name = arena_format(unpacking->arena, "%s, picture %u", in->file, i + 1);
        Image image;
        if (!image_is_portable(file)) reader_fail(in, "picture %u is not a PNG or a JPEG", i + 1);
        if (!reader_ok(in) || !image_measure(name, file, &image, in->error)) return;
        if (max_int(image.width, image.height) > IMAGE_PORTABLE_SIDE)
            reader_fail(in, "picture %u is over %d pixels a side", i + 1, IMAGE_PORTABLE_SIDE);
        pixels += (int64_t)image.width * image.height;
        if (pixels > MODEL_MAX_MEGAPIXELS << 20)
            reader_fail(in, "its pictures have over %d million pixels", MODEL_MAX_MEGAPIXELS);
        file.data = arena_copy(unpacking->arena, file.data, file.size, 1);
        unpacking->pictures[i] = (ModelPicture){name, file};
    }
}

static const ModelPicture *read_map(Unpacking *unpacking) {
    uint32_t number =
        read_between(&unpacking->in, 0, unpacking->picture_count, "a material's picture");
    return number > 0 ? &unpacking->pictures[number - 1] : NULL;
}

static void read_materials(Unpacking *unpacking) {
    Reader *in = &unpacking->in;
    Model *model = unpacking->model;
    ALLOCATE(unpacking->arena, &model->materials,
             read_count(in, 1, MODEL_MAX_MATERIALS, MATERIAL_BYTES, "the materials"));
    for (uint32_t i = 0; i < model->materials.count; i++) {
        ModelMaterial *material = &model->materials.items[i];
        material->name = read_name(unpacking, MODEL_MAX_NAME_BYTES);
        material->diffuse = read_vec3(in);
        material->emissive = read_vec3(in);
        material->gloss = read_float(in, 0, 1);
        material->opacity = read_float(in, 0, 1);
        material->alpha_cutoff = read_float(in, 0, 1);
        material->has_holes = reader_u8(in) != 0;
        material->diffuse_map = read_map(unpacking);
        material->normal_map = read_map(unpacking);
        material->emissive_map = read_map(unpacking);
    }
}

static Joint read_joint(Reader *in) {
    Joint joint = {(JointKind)read_between(in, JOINT_FIXED, JOINT_SLIDE, "a joint's kind")};
    if (joint.kind == JOINT_FIXED) return joint;
    joint.pivot_m = read_vec3(in);
    joint.axis = read_vec3(in);
    joint.angle_rad = read_number(in);
    joint.period_s = read_number(in);
    joint.travel_m = read_number(in);
    if (fabsf(vec3_length(joint.axis) - 1) > 0.01f)
        reader_fail(in, "a joint's axis is not of length 1");
    if (joint.kind < JOINT_DRIVE && fabsf(joint.period_s) < 1e-3f)
        reader_fail(in, "a joint that swings or spins has no period");
    return joint;
}

static void read_parts(Unpacking *unpacking) {
    Reader *in = &unpacking->in;
    Model *model = unpacking->model;
    ALLOCATE(unpacking->arena, &model->parts,
             read_count(in, 1, MODEL_MAX_PARTS, PART_BYTES, "the parts"));
    for (uint32_t i = 0; i < model->parts.count && reader_ok(in); i++) {
        ModelPart *part = &model->parts.items[i];
        part->name = read_name(unpacking, MODEL_MAX_NAME_BYTES);
        part->parent = (int32_t)read_between(in, 0, i, "a part's parent") - 1;
        part->joint = read_joint(in);
        int depth = 1;
        for (int32_t at = part->parent; at >= 0; at = model->parts.items[at].parent) depth++;
        if (depth > MODEL_MAX_DEPTH)
            reader_fail(in, "parts are nested over %d deep", MODEL_MAX_DEPTH);
    }
}

// Gives the number of indices.
static uint32_t read_runs(Unpacking *unpacking) {
    Reader *in = &unpacking->in;
    Model *model = unpacking->model;
    ALLOCATE(unpacking->arena, &model->runs,
             read_count(in, 1, OVM_MAX_RUNS, RUN_BYTES, "the runs"));
    uint32_t triangles = 0;
    for (uint32_t i = 0; i < model->runs.count; i++) {
        ModelRun *run = &model->runs.items[i];
        run->part = read_between(in, 0, model->parts.count - 1, "a run's part");
        run->material = read_between(in, 0, model->materials.count - 1, "a run's material");
        run->first_index = 3 * triangles;
        run->index_count =
            3 * read_between(in, 1, MODEL_MAX_TRIANGLES - triangles, "a run's triangles");
        triangles += run->index_count / 3;
    }
    return 3 * triangles;
}

static void read_vertices(Unpacking *unpacking) {
    Reader *in = &unpacking->in;
    Model *model = unpacking->model;
    ALLOCATE(unpacking->arena, &model->vertices,
             read_count(in, 1, MODEL_MAX_VERTICES, VERTEX_BYTES, "the vertices"));
    ModelVertex *first = model->vertices.items, *end = first + model->vertices.count;
    for (ModelVertex *at = first; at < end; at++) {
        at->position_m = read_vec3(in);
        model->bounds_m = box3_with(model->bounds_m, at->position_m);
    }
    for (ModelVertex *at = first; at < end && reader_ok(in); at++) {
        float parts[3];
        for (int i = 0; i < 3; i++) parts[i] = (float)(int16_t)reader_u16(in);
        at->normal = vec3_normalize((Vec3){parts[0], parts[1], parts[2]});
        if (vec3_length(at->normal) == 0) reader_fail(in, "a normal has no length");
    }
    for (ModelVertex *at = first; at < end; at++) {
        at->uv.x = read_number(in);
        at->uv.y = read_number(in);
    }
    for (ModelVertex *at = first; at < end; at++) at->colour = read_vec3(in);
}

static void read_indices(Unpacking *unpacking, uint32_t count) {
    Reader *in = &unpacking->in;
    Model *model = unpacking->model;
    if (!has_room(in, count, sizeof(uint32_t), "the triangles")) return;
    ALLOCATE(unpacking->arena, &model->indices, count);
    for (uint32_t i = 0, vertex = 0; i < count && reader_ok(in); i++) {
        model->indices.items[i] = vertex += reader_u32(in);
        if (vertex >= model->vertices.count)
            reader_fail(in, "a triangle uses vertex %u of %u", vertex, model->vertices.count);
    }
}

static void read_animations(Unpacking *unpacking) {
    Reader *in = &unpacking->in;
    ModelFrames *frames = &unpacking->model->frames;
    ALLOCATE(unpacking->arena, &frames->animations,
             read_count(in, 1, MODEL_MAX_ANIMATIONS, ANIMATION_BYTES, "the animations"));
    for (uint32_t i = 0; i < frames->animations.count; i++) {
        Md2Animation *animation = &frames->animations.items[i];
        const char *name = read_name(unpacking, sizeof animation->name - 1);
        memcpy(animation->name, name, strlen(name) + 1);
        animation->first_frame =
            read_between(in, 0, frames->count - 1, "an animation's first frame");
        animation->frame_count =
            read_between(in, 1, frames->count - animation->first_frame, "an animation's frames");
    }
}

static void read_frames(Unpacking *unpacking) {
    Reader *in = &unpacking->in;
    ModelFrames *frames = &unpacking->model->frames;
    uint32_t vertex_count = frames->vertex_count = unpacking->model->vertices.count;
    frames->count = read_between(in, 0, model_most_frames(unpacking->model), "the frames");
    if (frames->count == 0) return;
    read_animations(unpacking);
    frames->origin_m = read_vec3(in);
    frames->step_m = read_float(in, 0, MODEL_MAX_NUMBER / 1000);
    size_t point_count = (size_t)frames->count * vertex_count;
    const uint8_t *row = reader_take(in, point_count, POINT_BYTES, "the frames");
    if (!row) return;
    frames->steps = arena_alloc(unpacking->arena, point_count, sizeof *frames->steps);
    for (uint32_t frame = 0; frame < frames->count; frame++)
        for (int axis = 0; axis < 3; axis++, row += 2 * (size_t)vertex_count)
            for (uint32_t i = 0; i < vertex_count; i++)
                frames->steps[(size_t)frame * vertex_count + i][axis] =
                    (uint16_t)(ovm_guess(frames, frame, i, axis) + row[i] +
                               (row[vertex_count + i] << 8) - OVM_NO_MISS);
}

bool ovm_decode(Arena *arena, const char *file, Bytes bytes, Model *out, Error *error) {
    *out = (Model){.bounds_m = BOX3_EMPTY};
    if (!bytes_start_with(bytes, OVM_MAGIC))
        return FAIL(error, "%s: not a packed model: it does not start with " OVM_MAGIC, file);
    Unpacking unpacking = {{file, bytes, 4, error}, arena, out};
    Reader *in = &unpacking.in;
    reader_version(in, "packed model", 1, OVM_VERSION);
    read_pictures(&unpacking);
    read_materials(&unpacking);
    read_parts(&unpacking);
    uint32_t index_count = read_runs(&unpacking);
    read_vertices(&unpacking);
    read_indices(&unpacking, index_count);
    read_frames(&unpacking);
    if (in->at < bytes.size) reader_fail(in, "there is more after the end of the model");
    return reader_ok(in);
}
