#include "assets/formats/auto_animation.h"

#include <stdio.h>
#include <string.h>

#include "assets/formats/model_picture.h"
#include "os/log.h"

#define HEIGHT_M 1.8f
enum { SWATCH_PX = 8, MAX_SWATCHES = 64, FRAMES_PER_ANIMATION = 4 };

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
_Static_assert(COUNT_OF(ANIMATIONS) * FRAMES_PER_ANIMATION == AUTO_ANIMATION_FRAME_COUNT,
               "the limit on vertices follows from the frames");

// `at` is in shares of the height, from under the middle. It gets thinner as it gets taller.
static Md2Point bent_point(Vec3 at, Vec3 normal, Bend bend) {
    float girth = 1 / sqrtf(1 + bend.stretch), curve = at.y * at.y;
    Vec3 position = {at.z * girth + bend.lean * curve, at.x * girth + bend.sway * curve,
                     at.y * (1 + bend.stretch)};
    return (Md2Point){vec3_scale(position, HEIGHT_M * MD2_UNITS_PER_M),
                      {normal.z, normal.x, normal.y}};
}

static void animate(Arena *arena, const Model *model, Md2 *md2) {
    Vec3 size_m = box3_size(model->bounds_m), foot_m = box3_centre(model->bounds_m);
    foot_m.y = model->bounds_m.min.y;
    // A flat thing is measured by its length instead.
    float height_m = max_float(max_float(size_m.y, 1e-6f), max_float(size_m.x, size_m.z) / 1.5f);
    md2->points =
        ARENA_NEW(arena, Md2Point, (size_t)AUTO_ANIMATION_FRAME_COUNT * md2->vertex_count);
    Md2Point *point = md2->points;
    for (uint32_t frame = 0; frame < AUTO_ANIMATION_FRAME_COUNT; frame++) {
        uint32_t animation = frame / FRAMES_PER_ANIMATION, step = frame % FRAMES_PER_ANIMATION;
        if (step == 0) {
            Md2Animation *named = ARRAY_PUSH(arena, &md2->animations);
            *named = (Md2Animation){.first_frame = frame, .frame_count = FRAMES_PER_ANIMATION};
            snprintf(named->name, sizeof named->name, "%s", ANIMATIONS[animation].name);
        }
        for (uint32_t i = 0; i < md2->vertex_count; i++, point++) {
            const ModelVertex *vertex = &model->vertices.items[i];
            *point = bent_point(vec3_scale(vec3_sub(vertex->position_m, foot_m), 1 / height_m),
                                vertex->normal, ANIMATIONS[animation].frames[step]);
            if (frame == 0) md2->bounds = box3_with(md2->bounds, point->position);
        }
    }
}

// The path of the picture that was loaded, or NULL.
static const char *load_first_picture(Arena *arena, const Model *model, Image *out) {
    for (uint32_t i = 0; i < model->materials.count; i++) {
        const ModelPicture *map = model->materials.items[i].diffuse_map;
        Error error = {0};
        if (map && model_picture_decode(arena, map, out, &error)) return map->path;
        if (map) warn("%s", error.message);
    }
    return NULL;
}

// The picture is stretched to the strip's width where it is narrower.
static Image paint_skin(Arena *arena, const Model *model, Image picture) {
    int width = max_int(picture.width, MAX_SWATCHES * SWATCH_PX);
    int picture_rows = min_int(picture.height, IMAGE_MAX_SIDE - SWATCH_PX);
    Image skin = {width, picture_rows + SWATCH_PX};
    uint8_t *pixel = skin.rgba = arena_alloc(arena, (size_t)width * (size_t)skin.height, 4);
    for (int y = 0; y < picture_rows; y++)
        for (int x = 0; x < width; x++, pixel += 4)
            memcpy(pixel,
                   picture.rgba + 4 * ((size_t)y * (size_t)picture.width +
                                       (size_t)(x * picture.width / width)),
                   4);
    for (int i = 0; i < SWATCH_PX * width; i++, pixel += 4) {
        uint32_t swatch = (uint32_t)(i % width * MAX_SWATCHES / width) % model->materials.count;
        const ModelMaterial *material = &model->materials.items[swatch];
        Vec3 colour = vec3_add(material->diffuse, material->emissive);
        const float channels[] = {sqrtf(colour.x), sqrtf(colour.y), sqrtf(colour.z),
                                  material->opacity};
        for (int c = 0; c < 4; c++) pixel[c] = (uint8_t)(saturate(channels[c]) * UINT8_MAX + 0.5f);
    }
    return skin;
}

static void map_skin(Arena *arena, const Model *model, const char *picture,
                     AutoAnimation *animation) {
    Md2 *md2 = &animation->md2;
    for (uint32_t i = 0; i < md2->vertex_count; i++)
        *ARRAY_PUSH(arena, &md2->corners) = (Md2Corner){i};
    float strip_top = 1 - (float)SWATCH_PX / (float)animation->skin.height;
    for (uint32_t r = 0; r < model->runs.count; r++) {
        const ModelRun *run = &model->runs.items[r];
        const ModelPicture *map = model->materials.items[run->material].diffuse_map;
        bool pictured = picture && map && strcmp(map->path, picture) == 0;
        Vec2 swatch = {((float)(run->material % MAX_SWATCHES) + 0.5f) / MAX_SWATCHES,
                       (1 + strip_top) / 2};
        for (uint32_t i = 0; i < run->index_count; i++) {
            uint32_t vertex = model->indices.items[run->first_index + i];
            Vec2 uv = model->vertices.items[vertex].uv;
            md2->corners.items[vertex].uv =
                pictured ? (Vec2){uv.x, saturate(uv.y) * strip_top} : swatch;
        }
    }
}

bool auto_animation_make(Arena *arena, const char *file, const Model *model, AutoAnimation *out,
                         Error *error) {
    if (model->vertices.count > AUTO_ANIMATION_MAX_VERTICES)
        return FAIL(error, "%s: %u vertices; the limit for a ghost is %d", file,
                    model->vertices.count, AUTO_ANIMATION_MAX_VERTICES);
    out->md2 = (Md2){AUTO_ANIMATION_FRAME_COUNT,
                     model->vertices.count,
                     model->indices.count / 3,
                     .indices = model->indices.items,
                     .skin = "",
                     .bounds = BOX3_EMPTY};
    animate(arena, model, &out->md2);
    Image picture = {0};
    const char *path = load_first_picture(arena, model, &picture);
    out->skin = paint_skin(arena, model, path ? picture : (Image){0});
    map_skin(arena, model, path, out);
    return true;
}
