#include "scene/actors/lairs.h"

#include "base/trig.h"
#include "scene/actors/ghost_looks.h"
#include "scene/effects/sprites.h"

#define CLEAR_OF_FRAME_M 0.13f
#define RIPPLES_PER_S 0.7f
#define BREATH_S 2.4f
#define BLINK_EVERY_S 3.1f

static const Vec3 UP = {0, 1, 0};

Lair lair_of(const Level *level, const GhostSnapshot *ghost) {
    if (ghost->lair <= 0 || (uint32_t)ghost->lair > level->props.count)
        return (Lair){LAIR_SAND,
                      vec3_from_map(ghost->at_m, level_ground_m(level, ghost->at_m) + 0.05f), UP};
    const Prop *picture = &level->props.items[ghost->lair - 1];
    if (ghost_info(ghost->kind)->look.wears_lair)
        return (Lair){LAIR_FURNITURE,
                      vec3_from_map(ghost->at_m, picture->place.base_m + 0.75f * picture->height_m),
                      UP};
    Vec2 out = yaw_to_direction(picture->place.yaw_rad);
    return (Lair){LAIR_PICTURE,
                  vec3_from_map(vec2_add_scaled(picture->place.at_m, out, CLEAR_OF_FRAME_M),
                                picture->place.base_m + picture->height_m / 2),
                  vec3_from_map(out, 0)};
}

// `across` is a unit vector, and `size_m` the distance between the eyes.
static void draw_face(const DrawContext *context, const GhostSnapshot *ghost, Vec3 at_m,
                      Vec3 across, float size_m, float strength) {
    float since_blink_s = fmodf(context->time_s + 0.7f * ghost->id, BLINK_EVERY_S);
    float open = max_float(smoothstep(0, 0.14f, fabsf(since_blink_s - 0.14f)), 0.12f);
    for (int side = ghost_info(ghost->kind)->look.one_eyed ? 1 : -1; side <= 1; side += 2)
        sprite_quad(context->scene, SPRITE_EYE, vec3_add_scaled(at_m, across, 0.5f * side * size_m),
                    vec3_scale(across, 0.5f * side * size_m), vec3_scale(UP, 0.5f * size_m * open),
                    sprite_paint((Vec3){1, 0.93f, 0.45f}, strength));
    if (ghost->lair)
        sprite_quad(context->scene, SPRITE_GRIN, vec3_add_scaled(at_m, UP, -0.9f * size_m),
                    vec3_scale(across, 0.9f * size_m), vec3_scale(UP, 0.42f * size_m),
                    sprite_paint(vec3_lerp(ghost_screen_hue(ghost->kind), (Vec3){1, 1, 1}, 0.5f),
                                 strength));
}

static float breath(const DrawContext *context) { return sinf(TAU * context->time_s / BREATH_S); }

mat4s lair_breathing(const DrawContext *context, uint32_t prop, mat4s transform) {
    for (uint32_t i = 0; i < context->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &context->now->ghosts[i];
        if (ghost->lair != (int32_t)prop + 1 || !ghost_info(ghost->kind)->look.wears_lair) continue;
        float struggle = ghost->state == GHOST_LURKING ? 0 : ghost->progress;
        float swell = 0.075f * (1 + breath(context)) + 0.2f * struggle;
        transform = glms_rotate_z(transform, 0.12f * struggle * sinf(34 * context->time_s) +
                                                 0.025f * cosf(PI * context->time_s / BREATH_S));
        return glms_scale(transform, (vec3s){{1 + swell, 1 + 0.7f * swell, 1 + swell}});
    }
    return transform;
}

// A wisp on each breath out. Its face shows only at the top of a breath, or while it throws.
static void draw_peeping(const DrawContext *context, const GhostSnapshot *ghost, Lair lair,
                         float strength) {
    Scene *scene = context->scene;
    const Prop *prop = &context->level->props.items[ghost->lair - 1];
    float peep = smoothstep(0.7f, 0.95f, breath(context));
    for (uint32_t i = 0; i < context->now->hazard_count; i++)
        if (context->now->hazards[i].kind == HAZARD_THROWN) peep = 1;
    if (ghost->state == GHOST_STIRRING) peep = smoothstep(0.5f, 0.2f, ghost->progress);
    Vec3 to_eye = vec3_normalize(vec3_sub(scene->camera.at_m, lair.at_m));
    Vec3 face_m = vec3_add_scaled(lair.at_m, to_eye, 1.15f * vec2_length(prop->half_size_m));
    context_glow(
        context,
        (Glow){face_m, vec3_scale(ghost_hue(ghost->kind), strength * (0.1f + 0.3f * peep)), 2});
    draw_face(context, ghost, face_m, scene->camera.right, 0.18f, strength * peep);
    float out = fmodf(context->time_s / BREATH_S + 0.75f, 1);
    sprite_facing_eye(
        scene, SPRITE_PUFF, vec3_add_scaled(lair.at_m, UP, 0.3f * prop->height_m + 0.7f * out),
        0.15f + 0.3f * out, out,
        sprite_light(ghost_screen_hue(ghost->kind), 0.5f * strength * sinf(PI * out) * (1 - out)));
}

void lair_draw_tell(const DrawContext *context, const GhostSnapshot *ghost, float strength) {
    Scene *scene = context->scene;
    Lair lair = lair_of(context->level, ghost);
    if (lair.kind == LAIR_FURNITURE) {
        draw_peeping(context, ghost, lair, strength);
        return;
    }
    bool in_picture = lair.kind == LAIR_PICTURE;
    float stir = ghost->state == GHOST_STIRRING ? ghost->progress : 0, size = 1 + 0.7f * stir;
    float bright = strength * (0.85f + 0.15f * sinf(2.1f * context->time_s) + stir);
    Vec3 hue = ghost_screen_hue(ghost->kind);
    context_glow(context, (Glow){vec3_add_scaled(lair.at_m, lair.out, 0.6f),
                                 vec3_scale(ghost_hue(ghost->kind), 0.7f * bright), 2.6f * size});
    Vec3 reach_m = {2, 2, 2};
    if (!sight_sees(context->eye,
                    (Box3){vec3_sub(lair.at_m, reach_m), vec3_add(lair.at_m, reach_m)}))
        return;

    // Two lines in the canvas, or along the slope of the sand.
    Vec3 across = vec3_cross(UP, lair.out), along = UP;
    if (!in_picture) {
        const Level *level = context->level;
        float ground_m = level_ground_m(level, ghost->at_m);
        across =
            (Vec3){1, level_ground_m(level, vec2_add(ghost->at_m, (Vec2){1, 0})) - ground_m, 0};
        along =
            (Vec3){0, level_ground_m(level, vec2_add(ghost->at_m, (Vec2){0, -1})) - ground_m, -1};
    }
    float radius_m = size * (in_picture ? 0.85f : 1.25f);
    sprite_halo(scene, vec3_add_scaled(lair.at_m, lair.out, 0.15f), 1.3f * size,
                sprite_light(hue, 0.36f * bright));
    sprite_quad(scene, SPRITE_PUFF, lair.at_m, vec3_scale(across, 0.85f * radius_m),
                vec3_scale(along, 0.85f * radius_m), sprite_paint(vec3_scale(hue, 0.1f), strength));
    for (int ripple = 0; ripple < 2; ripple++) {
        float spread = fmodf(RIPPLES_PER_S * context->time_s + 0.5f * ripple, 1),
              ring_m = radius_m * (0.45f + 0.75f * spread);
        sprite_quad(scene, SPRITE_RING, lair.at_m, vec3_scale(across, ring_m),
                    vec3_scale(along, ring_m),
                    sprite_light(hue, 0.6f * bright * sinf(PI * spread)));
    }
    // The ghost's own face takes over as it comes out.
    draw_face(context, ghost, vec3_add_scaled(lair.at_m, UP, in_picture ? 0.12f : 0.2f),
              in_picture ? across : scene->camera.right, 0.34f * size,
              strength * smoothstep(0.5f, 0.2f, stir));
}
