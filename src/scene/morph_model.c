#include "scene/morph_model.h"

#include <string.h>

#include "assets/formats/atlas.h"
#include "assets/formats/auto_animation.h"
#include "assets/formats/locate.h"
#include "os/file.h"
#include "os/log.h"

const char *const CLIP_NAMES[CLIP_COUNT] = {
    "idle",  "move", "windup", "attack", "hurt", "die",   "snatch", "flee",   "hide",
    "guard", "cast", "trot",   "look",   "hiss", "habit", "pose",   "errand", "undone"};

static const bool LOOPS[CLIP_COUNT] = {
    [CLIP_IDLE] = true,  [CLIP_MOVE] = true,  [CLIP_HURT] = true, [CLIP_FLEE] = true,
    [CLIP_GUARD] = true, [CLIP_TROT] = true,  [CLIP_LOOK] = true, [CLIP_HISS] = true,
    [CLIP_HABIT] = true, [CLIP_ERRAND] = true};

static Vec3 to_game_axes(Vec3 md2) { return (Vec3){md2.y, md2.z, md2.x}; }

static MorphModel *convert(Arena *arena, uint32_t id, const Md2 *md2, const Texture *skin) {
    MorphModel *morph_model = ARENA_NEW(arena, MorphModel, 1);
    uint32_t corner_count = md2->corners.count, index_count = 3 * md2->triangle_count;
    MorphMesh *mesh = &morph_model->mesh;
    *mesh =
        (MorphMesh){.id = id,
                    .vertex_count = corner_count,
                    .frame_count = md2->frame_count,
                    .index_count = index_count,
                    .points = ARENA_NEW(arena, MorphPoint, (size_t)md2->frame_count * corner_count),
                    .uvs = ARENA_NEW(arena, Vec2, corner_count),
                    .indices = ARENA_NEW(arena, uint32_t, index_count)};
    memcpy(mesh->indices, md2->indices, index_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < corner_count; i++) {
        Md2Corner corner = md2->corners.items[i];
        mesh->uvs[i] = corner.uv;
        for (uint32_t frame = 0; frame < md2->frame_count; frame++) {
            Md2Point source = md2->points[frame * md2->vertex_count + corner.vertex];
            MorphPoint *point = &mesh->points[frame * corner_count + i];
            point->position_m = vec3_scale(to_game_axes(source.position), 1 / MD2_UNITS_PER_M);
            pack_direction(point->normal, to_game_axes(source.normal));
        }
    }
    for (int clip = 0; clip < CLIP_COUNT; clip++)
        morph_model->clips[clip] = *md2_animation(md2, CLIP_NAMES[clip]);
    for (uint32_t i = 0; i < md2->animations.count; i++)
        *ARRAY_PUSH(arena, &morph_model->animations) = md2->animations.items[i];
    morph_model->bounds_m = (Box3){vec3_scale(to_game_axes(md2->bounds.min), 1 / MD2_UNITS_PER_M),
                                   vec3_scale(to_game_axes(md2->bounds.max), 1 / MD2_UNITS_PER_M)};
    morph_model->skin = skin;
    return morph_model;
}

static const Texture *load_skin(Arena *scratch, TextureSource textures, const char *path,
                                const Md2 *md2) {
    const char *found = locate_skin(scratch, textures.search, path, md2->skin);
    if (found) return textures.colours(textures.assets, path_absolute(scratch, found));
    warn("%s: its skin '%s' %s, so it is plain white", path,
         md2->skin[0] ? md2->skin : arena_format(scratch, "%s.png", path_stem(scratch, path)),
         locate_failure(textures.search, path));
    return NULL;
}

static const MorphModel *load_md2(Arena *arena, Arena *scratch, TextureSource textures,
                                  const char *path, Error *error) {
    Bytes bytes;
    Md2 md2;
    if (!file_read(scratch, path, &bytes, error) || !md2_decode(scratch, path, bytes, &md2, error))
        return NULL;
    return convert(arena, textures.new_id(textures.assets), &md2,
                   load_skin(scratch, textures, path, &md2));
}

// NULL when they are all white.
static Rgba8 *vertex_tints(Arena *arena, const Model *model) {
    uint32_t white = 0;
    while (white < model->vertices.count &&
           vec3_distance(model->vertices.items[white].colour, (Vec3){1, 1, 1}) < 0.01f)
        white++;
    if (white == model->vertices.count) return NULL;
    Rgba8 *tints = ARENA_NEW(arena, Rgba8, model->vertices.count);
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        Vec3 colour = model->vertices.items[i].colour;
        tints[i] =
            (Rgba8){pack_root(colour.x), pack_root(colour.y), pack_root(colour.z), UINT8_MAX};
    }
    return tints;
}

static const MorphModel *load_model(Arena *arena, Arena *scratch, TextureSource textures,
                                    const char *path, Error *error) {
    Model model;
    Md2 md2;
    if (!model_load(scratch, textures.search, path, &model, error)) return NULL;
    Image image = atlas_make(scratch, &model);
    if (2 * model.vertices.count <= auto_animation_most_vertices(&model))
        model_add_backs(scratch, &model);
    if (!auto_animation_make(scratch, path, &model, &md2, error)) return NULL;
    Texture *skin = ARENA_NEW(arena, Texture, 1);
    *skin = texture_blank(arena, textures.new_id(textures.assets), image.width, image.height,
                          TEXTURE_RGBA8);
    memcpy(skin->pixels, image.rgba, (size_t)image.width * image.height * 4);
    skin->mipmapped = true;
    MorphModel *morph_model = convert(arena, textures.new_id(textures.assets), &md2, skin);
    morph_model->mesh.tints = vertex_tints(arena, &model);
    return morph_model;
}

const MorphModel *morph_model_load(Arena *arena, TextureSource textures, const char *path,
                                   Error *error) {
    Arena scratch = {0};
    const MorphModel *morph_model = path_is_model(path)
                                        ? load_model(arena, &scratch, textures, path, error)
                                        : load_md2(arena, &scratch, textures, path, error);
    arena_free(&scratch);
    return morph_model;
}

void morph_model_pose(const MorphModel *morph_model, Clip clip, float phase, GhostDraw *draw) {
    morph_model_play(morph_model, &morph_model->clips[clip], LOOPS[clip], phase, draw);
}

void morph_model_play(const MorphModel *morph_model, const Md2Animation *frames, bool loops,
                      float phase, GhostDraw *draw) {
    uint32_t count = frames->frame_count;
    float at = loops ? (phase - floorf(phase)) * count : saturate(phase) * (count - 1);
    uint32_t from = (uint32_t)at;
    draw->mesh = &morph_model->mesh;
    draw->skin = morph_model->skin;
    draw->from_frame = frames->first_frame + from % count;
    draw->to_frame = frames->first_frame + (from + 1) % count;
    draw->blend = at - (float)from;
}
