#include "scene/fight/line.h"

#include "scene/actors/ghost_looks.h"
#include "scene/effects/sprites.h"
#include "scene/fight/ghost_poses.h"

enum { SEGMENTS = 28 };

typedef struct {
    Vec3 from_m, to_m, across, up;
    float writhe_m, bow_m, phase_rad;
} Curve;

static Vec3 point_on(const Curve *curve, float t) {
    float belly = t * sinf(PI * t), wave = 13 * t - curve->phase_rad;
    Vec3 at_m = vec3_lerp(curve->from_m, curve->to_m, t);
    at_m = vec3_add_scaled(at_m, curve->across,
                           curve->writhe_m * belly * (sinf(wave) + 0.3f * sinf(2.3f * wave)));
    return vec3_add_scaled(at_m, curve->up,
                           belly * (curve->bow_m + curve->writhe_m * cosf(0.8f * wave)));
}

static void draw_curve(Scene *scene, const Curve *curve, Vec3 colour, float strength, float girth) {
    Vec3 last_m = curve->from_m;
    for (int i = 1; i <= SEGMENTS; i++) {
        float share = (float)i / SEGMENTS;
        // The pieces are shorter near the eye, where they look longer.
        Vec3 at_m = point_on(curve, share * (0.3f + 0.7f * share));
        float width_m = girth * (0.002f + 0.0028f * vec3_distance(at_m, scene->camera.at_m));
        sprite_line(scene, last_m, at_m, 2.2f * width_m, sprite_paint(colour, strength));
        sprite_line(scene, last_m, at_m, 0.6f * width_m,
                    sprite_light((Vec3){1, 1, 0.9f}, strength));
        if (i % 2)
            sprite_facing_eye(scene, SPRITE_GLOW, at_m, 11 * width_m, 0,
                              sprite_light(colour, 0.2f * strength));
        last_m = at_m;
    }
}

static void draw_to(const GhostSnapshot *ghost, Vec3 lens_m, const DrawContext *context) {
    Scene *scene = context->scene;
    const GhostSnapshot *was = snapshot_ghost(context->before, ghost->id);
    Vec2 at_m = vec2_lerp(was ? was->at_m : ghost->at_m, ghost->at_m, context->blend);
    bool swung = ghost->state == GHOST_SLAMMED;
    float tension = swung ? 1 : snapshot_player(context->now)->tension;
    float height_m = level_afloat_m(context->level, at_m, context->now->sea_level_m) +
                     0.85f * ghost_heart_m(ghost->kind) + ghost_pose_lift_m(ghost, context->blend);
    bool taut = tension >= 1;
    Curve curve = {lens_m, vec3_from_map(at_m, height_m), scene->camera.right, scene->camera.up,
                   .writhe_m = taut ? 0.012f : lerp(0.6f, 0.07f, tension),
                   // A whip bends ahead of what it throws.
                   .bow_m = swung ? 1.3f * sinf(TAU * smoothstep(-0.15f, 1.1f, ghost->progress))
                                  : -0.5f * (1 - tension),
                   .phase_rad = (taut ? 70 : 17) * context->time_s + (float)ghost->id};
    Vec3 colour = taut ? (Vec3){1, 0.75f, 0.15f} : (Vec3){1, 0.3f, 0.55f};
    // It thins away while the beam is off the ghost, which is the warning that it will part.
    float strength = swung ? 1 : 1 - 0.8f * ghost->progress;
    draw_curve(scene, &curve, colour, strength, taut ? 1.6f : 1);
    sprite_facing_eye(scene, SPRITE_STAR, vec3_lerp(curve.to_m, lens_m, 0.05f),
                      taut && !swung ? 0.4f : 0.22f, 3 * context->time_s,
                      sprite_light(colour, strength));
}

void line_draw(Vec3 hand_m, const DrawContext *context) {
    if (!snapshot_player(context->now)->hooked || context->now->outcome != OUTCOME_PLAYING) return;
    mat4s to_world = camera_to_world(&context->scene->camera);
    Vec3 lens_m = transform_point(&to_world, vec3_add(hand_m, (Vec3){0.017f, 0.027f, -0.17f}));
    for (uint32_t i = 0; i < context->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &context->now->ghosts[i];
        if (ghost->state == GHOST_HOOKED || ghost->state == GHOST_SLAMMED)
            draw_to(ghost, lens_m, context);
    }
}
