#include "scene/fight/boss_fall.h"

#include "base/trig.h"
#include "scene/actors/ghost_looks.h"
#include "scene/effects/sprites.h"
#include "sim/ghost_queries.h"

#define LIFT_M 1.3f
enum { RAYS = 11, POUR_EVERY_TICKS = 4 };

static const Vec3 DAWN = {1, 0.88f, 0.6f}, PAPER = {1, 0.96f, 0.84f};

static float lifted(const GhostSnapshot *boss) {
    return smoothstep(BOSS_REELS_UNTIL, 0.9f, boss->progress);
}

mat4s boss_fall_pose(mat4s standing, const GhostSnapshot *boss, float time_s) {
    float flat = smoothstep(BOSS_REELS_UNTIL, 0.6f * BOSS_REELS_UNTIL, boss->progress);
    float whirl = smoothstep(0.82f, 1.2f, boss->progress);
    Vec3 heart_m = {0, ghost_heart_m(boss->kind), 0};
    standing.raw[3][1] += LIFT_M * lifted(boss);
    mat4s m = transform_turned(standing, heart_m, (Vec3){0, 1, 0}, 5 * TAU * whirl);
    m = transform_turned(m, (Vec3){0}, (Vec3){0, 0, 1}, 0.2f * flat * sinf(9 * time_s));
    float height = 1 - 0.65f * flat + 0.9f * whirl, girth = 1 / sqrtf(height);
    return glms_scale(m, (vec3s){{girth, height, girth}});
}

Vec3 boss_fall_hue(Vec3 hue, const GhostSnapshot *boss) {
    return vec3_lerp(hue, (Vec3){0.75f, 0.9f, 1.1f}, lifted(boss));
}

void boss_fall_draw_rays(const DrawContext *context, const GhostSnapshot *boss, Vec3 heart_m) {
    Vec3 ahead = vec3_normalize(vec3_sub(heart_m, context->scene->camera.at_m));
    Vec3 right = vec3_from_map(vec2_right(vec2_normalize(vec3_to_map(ahead))), 0);
    Vec3 up = vec3_cross(right, ahead);
    for (int i = 0; i < RAYS; i++) {
        float grown = smoothstep(0, 0.25f, 1.25f * lifted(boss) - (float)i / RAYS);
        float turn_rad = 2.4f * (float)i + 0.25f * context->time_s;
        Vec3 out = vec3_add_scaled(vec3_scale(right, cosf(turn_rad)), up, sinf(turn_rad));
        float half_m = grown * (1.9f + 0.5f * (float)(i % 3));
        if (grown > 0)
            sprite_quad(context->scene, SPRITE_SHAFT, vec3_add_scaled(heart_m, out, half_m),
                        vec3_scale(vec3_cross(out, ahead), 0.24f), vec3_scale(out, -half_m),
                        sprite_light(DAWN, 0.5f * grown));
    }
    context_glow(context, (Glow){heart_m, vec3_scale(DAWN, 1.6f * lifted(boss)), 9});
}

static void pour(Particles *particles, const TickContext *tick, const GhostSnapshot *boss) {
    float floor_m = level_afloat_m(tick->level, boss->at_m, tick->now->sea_level_m);
    Vec3 at_m = vec3_from_map(boss->at_m, floor_m + LIFT_M * lifted(boss) + 1);
    Vec2 out = yaw_to_direction(0.6f * (float)tick->count);
    Vec3 away_m_s = vec3_from_map(vec2_scale(out, 2.2f), 3);
    bool books = ghost_info(boss->kind)->look.hurls_books;
    particles_emit(particles, books ? (Emission){PARTICLE_PAPER, 5, at_m, 0.3f, away_m_s, 2, PAPER}
                                    : (Emission){PARTICLE_DOUBLOON, 2, at_m, 0.3f, away_m_s, 1});
    particles_emit(particles, (Emission){PARTICLE_GLITTER, 3, at_m, 0.9f, {0, 1, 0}, 1, DAWN});
}

void boss_fall_tick(Particles *particles, const TickContext *tick) {
    const GhostSnapshot *boss = falling_boss(tick->now);
    if (boss && boss->progress > BOSS_REELS_UNTIL && tick->now->tick != tick->before->tick &&
        tick->count % POUR_EVERY_TICKS == 0)
        pour(particles, tick, boss);
}
