#include "scene/light/ink.h"

#include <string.h>

#include "level/lamps.h"
#include "scene/effects/sprites.h"
#include "text/lettering.h"

enum { STRIPS = 10, WIDTH_PX = 512, HEIGHT_PX = 224, MAX_WRITINGS = 64, MAX_FOOTPRINTS = 64 };
#define WIDTH_M 2.3f
#define STRIDE_M 0.55f
#define SHIMMER_M 14.0f // from how far it is seen

static const Vec3 INK = {0.9f, 0.6f, 1}, STAIN = {0.1f, 0.03f, 0.22f};

static Mesh make_strips(const LevelGeometry *geometry) {
    static const uint32_t TRIANGLES[6] = {0, 1, 2, 0, 2, 3};
    Mesh mesh = {.id = assets_new_id(geometry->assets)};
    for (uint32_t strip = 0; strip < STRIPS; strip++) {
        for (uint32_t corner = 0; corner < 4; corner++) {
            Vec2 uv = {(float)(strip + (corner == 1 || corner == 2)) / STRIPS, corner < 2};
            Vertex *vertex = ARRAY_PUSH(geometry->arena, &mesh.vertices);
            *vertex = (Vertex){{uv.x - 0.5f, 0.5f - uv.y, 0}, uv, {0, 0, INT8_MAX}};
            pack_albedo(vertex->glow, vec3_scale(vec3_mul(INK, INK), 2.5f / LIGHT_RANGE), 0);
        }
        for (int i = 0; i < 6; i++)
            *ARRAY_PUSH(geometry->arena, &mesh.indices) = 4 * strip + TRIANGLES[i];
    }
    return mesh;
}

static const Texture *letter(const LevelGeometry *geometry, Fonts *fonts, const char *text) {
    Texture *texture = ARENA_NEW(geometry->arena, Texture, 1);
    *texture = texture_blank(geometry->arena, assets_new_id(geometry->assets), WIDTH_PX, HEIGHT_PX,
                             TEXTURE_RGBA8);
    texture->mipmapped = true;
    uint8_t *pixels = texture->pixels;
    lettering_draw(assets_catalogue(geometry->assets), fonts, text, pixels, WIDTH_PX, HEIGHT_PX);
    // From the end, so that each byte is read before it is written over.
    for (size_t i = (size_t)WIDTH_PX * HEIGHT_PX; i-- > 0;) memset(&pixels[4 * i], pixels[i], 4);
    return texture;
}

void inks_create(Inks *inks, const LevelGeometry *geometry) {
    Fonts *fonts = NULL;
    for (uint32_t i = 0, count = 0; i < geometry->level->parts.count && count < MAX_WRITINGS; i++) {
        const Part *part = &geometry->level->parts.items[i];
        if (part->kind != PART_INK || part->mode != INK_WRITING) continue;
        if (count++ == 0) {
            fonts = fonts_create();
            inks->strips = make_strips(geometry);
        }
        inks->writing[i] = letter(geometry, fonts, part->text);
    }
    if (fonts) fonts_destroy(fonts);
}

static Vec3 on_ground(const LevelGeometry *geometry, Vec2 at_m) {
    return vec3_from_map(at_m, dug_ground_m(geometry, at_m) + 0.05f);
}

// Tilts a reach from a point to the ground's slope. A step beside it is no slope.
static Vec3 along_slope(const LevelGeometry *geometry, Vec2 at_m, Vec3 reach_m) {
    if (level_cell_at(geometry->level, at_m)->kind != CELL_SAND) return reach_m;
    reach_m.y = (level_terrain_m(geometry->level, vec2_add(at_m, vec3_to_map(reach_m))) -
                 level_terrain_m(geometry->level, vec2_sub(at_m, vec3_to_map(reach_m)))) /
                2;
    return reach_m;
}

// The plane that it lies in: `across` and `up` reach from its middle to its edges.
typedef struct {
    Vec3 at_m, across, up;
    bool on_wall;
} Sheet;

static Sheet sheet_of(const LevelGeometry *geometry, const Part *ink) {
    Vec2 front = yaw_to_direction(ink->place.yaw_rad), at_m = ink->place.at_m;
    float half_m = WIDTH_M / 2 * ink->place.scale, half_height_m = half_m * HEIGHT_PX / WIDTH_PX;
    Vec3 across = vec3_from_map(vec2_scale(vec2_right(front), -half_m), 0);
    if (ink->mode == INK_FOOTPRINTS) {
        Vec2 half_way_m = vec2_scale(vec2_sub(ink->to_m, at_m), 0.5f);
        return (Sheet){on_ground(geometry, vec2_add(at_m, half_way_m)),
                       vec3_from_map(half_way_m, 0),
                       vec3_from_map(vec2_scale(vec2_right(vec2_normalize(half_way_m)), 0.2f), 0)};
    }
    if (ink_is_on_wall(geometry->level, ink))
        return (Sheet){vec3_from_map(vec2_add_scaled(at_m, front, 0.13f), ink->place.base_m),
                       across,
                       {0, half_height_m, 0},
                       true};
    if (ink->mode == INK_ARROW) across = vec3_scale(across, 0.4f);
    Vec3 up = vec3_from_map(vec2_scale(front, -half_height_m), 0);
    Vec3 middle_m = on_ground(geometry, at_m);
    if (level_cell_at(geometry->level, at_m)->kind == CELL_SAND)
        middle_m.y += 0.06f; // it is not flat
    return (Sheet){middle_m, along_slope(geometry, at_m, across), along_slope(geometry, at_m, up)};
}

static Vec3 sheet_point(const LevelGeometry *geometry, Sheet sheet, float across, float up) {
    Vec3 at_m = vec3_add_scaled(vec3_add_scaled(sheet.at_m, sheet.across, across), sheet.up, up);
    return sheet.on_wall ? at_m : on_ground(geometry, vec3_to_map(at_m));
}

// Sparks run ahead of the ink as it spreads.
void inks_tick(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->now->part_count; i++) {
        float shown = tick->now->parts[i].progress;
        const Part *ink = &tick->level->parts.items[i];
        if (ink->kind != PART_INK || shown <= tick->before->parts[i].progress) continue;
        Vec3 at_m = sheet_point(tick->geometry, sheet_of(tick->geometry, ink), 2 * shown - 1, 0);
        particles_emit(particles,
                       (Emission){PARTICLE_GLITTER, 2, at_m, 0.3f, {0, 0.5f, 0}, 0.8f, INK});
    }
}

// How much shows of the mark that is this share of the way along.
static float mark_shown(float shown, float along) {
    return saturate((shown * 1.3f - along) / 0.3f);
}

static void draw_shimmer(const DrawContext *context, uint32_t index, Sheet sheet, float strength) {
    float length_m = 2 * vec3_length(sheet.across);
    int count = clamp_int((int)(3 * length_m), 4, 24);
    for (int i = 0; i < count; i++) {
        float beat = context->time_s * 0.6f + (float)i / (float)count;
        Rng rng = rng_at(floor_to_int(beat), (int32_t)index * 32 + i, 64);
        float across = rng_between(&rng, -0.9f, 0.9f), up = rng_between(&rng, -0.7f, 0.7f);
        float twinkle = sinf(PI * (beat - floorf(beat)));
        Vec3 at_m = sheet_point(context->geometry, sheet, across, up);
        at_m.y += 0.1f * (beat - floorf(beat));
        float size_m = 0.04f + 0.005f * vec3_distance(at_m, context->scene->camera.at_m);
        sprite_facing_eye(context->scene, SPRITE_STAR, at_m, size_m * twinkle, 0,
                          sprite_paint(INK, 0.9f * strength));
    }
}

static void draw_writing(const Inks *inks, const DrawContext *context, uint32_t index, Sheet sheet,
                         float shown) {
    Vec3 front = vec3_normalize(vec3_cross(sheet.across, sheet.up));
    for (uint32_t strip = 0; strip < STRIPS && inks->writing[index]; strip++) {
        float along = ((float)strip + 0.5f) / STRIPS, opacity = mark_shown(shown, along);
        // A warm-up sees all, and must meet this shader too.
        if (opacity <= 0 && !context->eye->sees_all) continue;

        Draw draw = {transform_from_axes(sheet.at_m, vec3_scale(sheet.across, 2),
                                         vec3_scale(sheet.up, 2), front),
                     &inks->strips,
                     6 * strip,
                     6,
                     {SHADING_SHEER, inks->writing[index], .opacity = 1.6f * opacity},
                     .first_light = -1,
                     .out_of_beam = true};
        draw.glow[GLOW_LAMP] = 0.9f + 0.25f * sinf(2.5f * context->time_s - 5 * along);
        draw_list_push(&context->scene->solids, draw);
    }
}

// What it is written on darkens behind it, or it would be lost in the flashlight's own glare.
static void draw_stain(const DrawContext *context, Sheet sheet, float shown, float hint) {
    Vec3 behind_m =
        vec3_add_scaled(sheet.at_m, vec3_normalize(vec3_cross(sheet.across, sheet.up)), -0.015f);
    for (int blot = 0; blot < 5; blot++) {
        float along = (float)blot / 4;
        sprite_quad(context->scene, SPRITE_PUFF,
                    vec3_add_scaled(behind_m, sheet.across, 1.5f * along - 0.75f),
                    vec3_scale(sheet.across, blot % 2 ? 0.85f : -0.85f), vec3_scale(sheet.up, 1.9f),
                    sprite_paint(STAIN, mark_shown(shown, along)));
    }
    sprite_quad(context->scene, SPRITE_GLOW, behind_m, vec3_scale(sheet.across, 1.5f),
                vec3_scale(sheet.up, 1.8f), sprite_light(INK, 0.1f * hint));
}

// A pulse runs along them the way that they lead.
static void draw_marks(const DrawContext *context, const Part *ink, float shown) {
    bool feet = ink->mode == INK_FOOTPRINTS;
    Vec2 way = yaw_to_direction(ink->place.yaw_rad);
    Vec2 from_m = vec2_add_scaled(ink->place.at_m, way, feet ? 0 : -0.45f * ink->place.scale);
    Vec2 to_m = feet ? ink->to_m : vec2_add_scaled(ink->place.at_m, way, 0.45f * ink->place.scale);
    if (vec2_distance(from_m, to_m) > 0.01f) way = vec2_normalize(vec2_sub(to_m, from_m));
    int count =
        feet ? clamp_int((int)(vec2_distance(from_m, to_m) / STRIDE_M) + 1, 2, MAX_FOOTPRINTS) : 3;
    float size_m = (feet ? 0.21f : 0.36f) * ink->place.scale;
    for (int i = 0; i < count; i++) {
        float along = (float)i / (float)(count - 1), side = !feet ? 1 : i % 2 ? 1 : -1;
        Vec2 at_m = vec2_add_scaled(vec2_lerp(from_m, to_m, along), vec2_right(way),
                                    feet ? 0.14f * side : 0);
        float strength = mark_shown(shown, along) *
                         (0.75f + 0.25f * sinf(5 * context->time_s - 1.1f * (float)i));
        Vec3 mark_m = on_ground(context->geometry, at_m);
        sprite_lying(context->scene, SPRITE_GLOW, mark_m, 3 * size_m,
                     sprite_paint(STAIN, strength));
        Rgba8 colour = sprite_paint(INK, 1.2f * strength);
        sprite_quad(context->scene, feet ? SPRITE_FOOTPRINT : SPRITE_CHEVRON, mark_m,
                    vec3_from_map(vec2_scale(vec2_right(way), side * size_m), 0),
                    vec3_from_map(vec2_scale(way, size_m), 0), colour);
    }
}

void inks_draw(const Inks *inks, const DrawContext *context) {
    for (uint32_t i = 0; i < context->now->part_count; i++) {
        const Part *ink = &context->level->parts.items[i];
        if (ink->kind != PART_INK) continue;
        const PartSnapshot *now = &context->now->parts[i];
        float shown = lerp(context->before->parts[i].progress, now->progress, context->blend);
        Sheet sheet = sheet_of(context->geometry, ink);
        float reach_m = vec3_length(sheet.across) + 1;
        float distance_m = vec3_distance(sheet.at_m, context->scene->camera.at_m) - reach_m;
        float hint =
            smoothstep(SHIMMER_M, SHIMMER_M / 2, distance_m) * (now->on ? 0.5f : 1) * (1 - shown);
        if (hint > 0) draw_shimmer(context, i, sheet, hint);
        if (ink->mode != INK_WRITING) {
            if (shown > 0) draw_marks(context, ink, shown);
            continue;
        }
        draw_writing(inks, context, i, sheet, shown);
        draw_stain(context, sheet, shown, hint);
    }
}
