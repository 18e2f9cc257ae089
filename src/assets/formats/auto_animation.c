#include "assets/formats/auto_animation.h"

#include <stdio.h>

#include "base/table.h"

#define HEIGHT_UNITS (1.8f * MD2_UNITS_PER_M)
enum { FRAMES_PER_ANIMATION = 4 };

// How far the top moves forward and aside, as shares of the height, and how much taller it grows.
typedef struct {
    float lean, sway, stretch;
} Bend;

static const struct {
    const char *name;
    Bend frames[FRAMES_PER_ANIMATION];
} ANIMATIONS[] = {
    {"idle", {{0, 0, 0}, {0.02f, 0.03f, 0.02f}, {0, 0, 0.03f}, {-0.02f, -0.03f, 0.01f}}},
    {"move", {{0.14f, 0, 0}, {0.17f, 0.05f, -0.03f}, {0.14f, 0, 0}, {0.17f, -0.05f, -0.03f}}},
    {"windup", {{0.08f, 0, 0}, {-0.08f, 0, 0.08f}, {-0.18f, 0, 0.16f}, {-0.22f, 0, 0.2f}}},
    {"attack", {{-0.22f, 0, 0.2f}, {0.3f, 0, -0.05f}, {0.42f, 0, -0.14f}, {0.2f, 0, -0.04f}}},
    {"hurt",
     {{-0.14f, 0, -0.1f}, {-0.1f, 0.08f, -0.05f}, {-0.16f, 0, -0.1f}, {-0.1f, -0.08f, -0.05f}}},
    {"die", {{-0.14f, 0, -0.1f}, {-0.05f, 0.1f, -0.25f}, {0, -0.08f, 0.15f}, {0, 0, 0.6f}}},
};
enum { BORROWING_ROWS = 2 }; // idle and move, for which any ordinary motion of its own is better
_Static_assert(COUNT_OF(ANIMATIONS) * FRAMES_PER_ANIMATION == AUTO_ANIMATION_FRAME_COUNT,
               "the limit on vertices follows from the frames");

// It gets thinner as it gets taller.
static Md2Point bent_point(Md2Point point, Bend bend) {
    Vec3 at = point.position;
    float girth = 1 / sqrtf(1 + bend.stretch), curve = at.z * at.z / HEIGHT_UNITS;
    point.position = (Vec3){at.x * girth + bend.lean * curve, at.y * girth + bend.sway * curve,
                            at.z * (1 + bend.stretch)};
    return point;
}

static Vec3 to_md2_axes(Vec3 v) { return (Vec3){v.z, v.x, v.y}; }

// What the figure mostly does: its idling, or its walk, or anything of no known purpose; or NULL.
static const Md2Animation *usual_animation(const Md2 *md2) {
    const Md2Animation *found = md2_own_animation(md2, "idle");
    if (!found) found = md2_own_animation(md2, "move");
    for (uint32_t i = 0; !found && i < md2->animations.count; i++)
        if (!md2_known_word(md2->animations.items[i].name)) found = &md2->animations.items[i];
    return found;
}

// Vertices that differ only in their texture coordinates become one, so that no seam shows in the
// normals that are worked out for each frame. Gives one of the model's vertices for each.
static uint32_t *join_corners(Arena *arena, const Model *model, Md2 *md2) {
    Arena scratch = {0};
    Table known = {&scratch};
    uint32_t *sources = ARENA_NEW(arena, uint32_t, model->vertices.count);
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        const ModelVertex *vertex = &model->vertices.items[i];
        uint64_t path = BYTES_HASH_START;
        for (uint32_t frame = 0; frame < model->frames.count; frame++)
            path = bytes_hash(path,
                              (Bytes){(const uint8_t *)model_frame_steps(&model->frames, frame, i),
                                      sizeof *model->frames.steps});
        Vec3 normal = vec3_scale(vertex->normal, 8);
        int64_t key[] = {(int64_t)path, lroundf(normal.x), lroundf(normal.y), lroundf(normal.z)};
        uint32_t number = model->frames.count > 0 ? table_number(&known, key, sizeof key) : i;
        if (number == md2->vertex_count) sources[md2->vertex_count++] = i;
        *ARRAY_PUSH(arena, &md2->corners) = (Md2Corner){number, vertex->uv};
    }
    arena_free(&scratch);
    return sources;
}

typedef struct {
    Vec3 foot_m;
    float units_per_m;
} Fit;

static Vec3 fitted(Fit fit, Vec3 at_m) {
    return vec3_scale(to_md2_axes(vec3_sub(at_m, fit.foot_m)), fit.units_per_m);
}

// By how it usually stands, since a rig at rest holds its arms out, or is not even upright.
static Fit find_fit(const Model *model, const Md2Animation *usual) {
    Box3 box_m = usual ? BOX3_EMPTY : model->bounds_m;
    for (uint32_t i = 0; usual && i < model->vertices.count; i++)
        box_m = box3_with(box_m, model_frame_point(&model->frames, usual->first_frame, i));
    // One that grows out of nothing is measured at rest after all.
    if (vec3_length(box3_size(box_m)) < 1e-3f * vec3_length(box3_size(model->bounds_m)))
        box_m = model->bounds_m;
    Vec3 size_m = box3_size(box_m), foot_m = box3_centre(box_m);
    foot_m.y = box_m.min.y;
    // A flat thing is measured by its length instead.
    float height_m = max_float(max_float(size_m.y, 1e-6f), max_float(size_m.x, size_m.z) / 1.5f);
    return (Fit){foot_m, HEIGHT_UNITS / height_m};
}

static Vec3 within_reach(Vec3 at) {
    const float most = 1000 * HEIGHT_UNITS;
    return (Vec3){clamp(at.x, -most, most), clamp(at.y, -most, most), clamp(at.z, -most, most)};
}

static void add_missing_animations(Arena *arena, Md2 *md2, const Md2Point *standing,
                                   Md2Animation usual) {
    Md2 own = *md2;
    for (size_t row = 0; row < COUNT_OF(ANIMATIONS); row++) {
        if (md2_own_animation(&own, ANIMATIONS[row].name)) continue;
        bool borrows = row < BORROWING_ROWS && usual.frame_count > 0;
        Md2Animation *added = ARRAY_PUSH(arena, &md2->animations);
        *added =
            borrows ? usual : (Md2Animation){.first_frame = md2->frame_count, FRAMES_PER_ANIMATION};
        snprintf(added->name, sizeof added->name, "%s", ANIMATIONS[row].name);
        for (int step = 0; !borrows && step < FRAMES_PER_ANIMATION; step++) {
            Md2Point *points = md2->points + (size_t)md2->frame_count++ * md2->vertex_count;
            for (uint32_t i = 0; i < md2->vertex_count; i++)
                points[i] = bent_point(standing[i], ANIMATIONS[row].frames[step]);
        }
    }
}

bool auto_animation_make(Arena *arena, const char *file, const Model *model, Md2 *out,
                         Error *error) {
    const ModelFrames *frames = &model->frames;
    if (model->vertices.count > auto_animation_most_vertices(model))
        return FAIL(error, "%s: %u vertices; the limit for a ghost is %u", file,
                    model->vertices.count, auto_animation_most_vertices(model));
    *out = (Md2){frames->count, .triangle_count = model->indices.count / 3,
                 .indices = model->indices.items, .skin = "", .bounds = BOX3_EMPTY};
    for (uint32_t i = 0; i < frames->animations.count; i++)
        *ARRAY_PUSH(arena, &out->animations) = frames->animations.items[i];
    const uint32_t *sources = join_corners(arena, model, out);
    const Md2Animation *usual = usual_animation(out);
    Fit fit = find_fit(model, usual);
    size_t stride = out->vertex_count;
    out->points = ARENA_NEW(arena, Md2Point, (frames->count + AUTO_ANIMATION_FRAME_COUNT) * stride);
    for (uint32_t frame = 0; frame < frames->count; frame++) {
        Md2Point *points = out->points + frame * stride;
        for (uint32_t i = 0; i < out->vertex_count; i++)
            points[i].position =
                within_reach(fitted(fit, model_frame_point(frames, frame, sources[i])));
        md2_compute_normals(out, points);
    }
    Md2Point *standing = ARENA_NEW(arena, Md2Point, stride);
    for (uint32_t i = 0; i < out->vertex_count; i++) {
        const ModelVertex *vertex = &model->vertices.items[sources[i]];
        standing[i] =
            usual ? out->points[usual->first_frame * stride + i]
                  : (Md2Point){fitted(fit, vertex->position_m), to_md2_axes(vertex->normal)};
        out->bounds = box3_with(out->bounds, standing[i].position);
    }
    add_missing_animations(arena, out, standing, usual ? *usual : (Md2Animation){0});
    return true;
}
