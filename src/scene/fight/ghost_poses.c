#include "scene/fight/ghost_poses.h"

#include "scene/actors/ghost_looks.h"
#include "scene/fight/boss_fall.h"

#define LIFT_M 1.25f
#define TOP 0.55f  // of the swing: it has been hauled up
#define FALL 0.72f // and has hung there
#define SWING_TICKS 30.0f

static const Vec3 ACROSS = {1, 0, 0}, UP = {0, 1, 0}, AHEAD = {0, 0, 1};

// The whole fall takes a few ticks, so it is drawn between them; its end is held once it has burst.
static float swing_progress(const GhostSnapshot *ghost, float blend) {
    return ghost->progress > 0.95f ? 1 : ghost->progress + blend / SWING_TICKS;
}

float ghost_pose_lift_m(const GhostSnapshot *ghost, float blend) {
    if (ghost->state != GHOST_SLAMMED) return 0;
    float t = swing_progress(ghost, blend), rising = saturate(t / TOP);
    float fallen = saturate((t - FALL) / (1 - FALL));
    return LIFT_M * rising * (2 - rising) * (1 - fallen * fallen);
}

// It keeps its volume.
static mat4s stretched(mat4s m, float by) {
    float girth = 1 / sqrtf(by);
    return glms_scale(m, (vec3s){{girth, by, girth}});
}

static mat4s hooked(mat4s m, const GhostSnapshot *ghost, const DrawContext *context) {
    const PlayerSnapshot *player = snapshot_player(context->now);
    Vec3 heart_m = {0, ghost_heart_m(ghost->kind), 0};
    float tension = player->hooked ? player->tension : 0;
    float beat = 15 * context->time_s + (float)ghost->id, thrash = tension < 1 ? 1 : 0.15f;
    // Its face is worth seeing, so it looks back over its shoulder as it goes.
    Vec2 back = vec2_sub(player->at_m, ghost->at_m);
    float side = copysignf(1, vec2_cross(yaw_to_direction(ghost->yaw_rad), back));
    m = transform_turned(m, heart_m, ACROSS, 0.3f + 0.45f * tension);
    m = transform_turned(m, heart_m, AHEAD, 0.22f * thrash * sinf(beat));
    m = transform_turned(m, heart_m, UP, -side * 1.3f + 0.3f * thrash * cosf(0.7f * beat));
    m = glms_translate(m, to_glm(vec3_scale(heart_m, -0.2f * tension)));
    return stretched(m, 1 + 0.25f * tension + 0.07f * sinf(tension < 1 ? 1.6f * beat : 4 * beat));
}

static mat4s slammed(mat4s m, const GhostSnapshot *ghost, float blend) {
    Vec3 heart_m = {0, ghost_heart_m(ghost->kind), 0};
    float t = swing_progress(ghost, blend), rising = saturate(t / TOP);
    m.raw[3][1] += ghost_pose_lift_m(ghost, blend);
    // Head over heels, a ball at the top, a streak on the way down, and a pancake.
    float length = t < FALL ? lerp(1.25f, 0.7f, rising) : t < 1 ? 1.35f : 0.22f;
    m = transform_turned(m, heart_m, UP, PI * rising);
    m = transform_turned(m, heart_m, AHEAD, TAU * smoothstep(0, FALL, t));
    return stretched(m, length);
}

static mat4s tripped(mat4s m, const GhostSnapshot *ghost, float time_s) {
    float down = smoothstep(0, 0.08f, ghost->progress) * smoothstep(1, 0.8f, ghost->progress);
    m.raw[3][1] -= 0.55f * down;
    m = transform_turned(m, (Vec3){0, 0.5f, 0}, ACROSS, 0.85f * down);
    m = transform_turned(m, (Vec3){0, 0.5f, 0}, AHEAD, 0.14f * down * sinf(8 * time_s));
    return stretched(m, 1 - 0.15f * down);
}

mat4s ghost_pose_in_fight(mat4s standing, const GhostSnapshot *ghost, const DrawContext *context) {
    switch (ghost->state) {
    case GHOST_HOOKED: return hooked(standing, ghost, context);
    case GHOST_SLAMMED: return slammed(standing, ghost, context->blend);
    case GHOST_BEATEN: return boss_fall_pose(standing, ghost, context->time_s);
    case GHOST_HEAVING:
        return transform_turned(standing, (Vec3){0}, ACROSS,
                                0.2f + 0.2f * ghost->progress * sinf(3 * TAU * ghost->progress));
    case GHOST_TRIPPED: return tripped(standing, ghost, context->time_s);
    default: return standing;
    }
}

mat4s ghost_pose_bowled(mat4s standing, const GhostSnapshot *ghost, float gone) {
    float flown = gone * (2 - gone), side = ghost->id % 2 ? 1 : -1;
    mat4s m = glms_translate(
        standing, (vec3s){{1.8f * side * flown, 1.1f * sinf(0.8f * PI * flown), -flown}});
    return transform_turned(m, (Vec3){0, ghost_heart_m(ghost->kind), 0}, AHEAD,
                            -0.8f * TAU * side * flown);
}
