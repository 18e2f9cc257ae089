#include "scene/actors/rival.h"

#include "base/trig.h"
#include "scene/actors/animator.h"
#include "scene/effects/sprites.h"

#define STILL_M_S 0.3f
#define STRIDES_PER_S 1.6f

void rival_draw(const MorphModel *librarian, const PlayerSnapshot *rival,
                const DrawContext *context) {
    Scene *scene = context->scene;
    float presence =
        smoothstep(0.8f, 2.5f, vec2_distance(rival->at_m, vec3_to_map(scene->camera.at_m)));
    Vec3 foot_m = vec3_from_map(rival->at_m, dug_ground_m(context->geometry, rival->at_m)),
         reach_m = {2, 2, 2};
    if (!librarian || presence <= 0 ||
        !context_sees(context, (Box3){vec3_sub(foot_m, reach_m), vec3_add(foot_m, reach_m)}))
        return;
    GhostDraw draw = {transform_standing(foot_m, rival->yaw_rad, 1), .hue = {0.95f, 0.9f, 0.8f},
                      .opacity = 0.42f * presence};
    bool moving = vec2_length(rival->velocity_m_s) > STILL_M_S;
    morph_model_pose(librarian, moving ? CLIP_MOVE : CLIP_IDLE,
                     context->time_s * (moving ? STRIDES_PER_S : 0.4f), &draw);
    scene_add_morph_model(scene, &draw);

    const Vec3 warm = {1, 0.9f, 0.65f};
    Vec3 lens_m = transform_point(&draw.transform, (Vec3){-0.2f, 1.1f, 0.56f});
    Vec3 half_m =
        vec3_scale(look_direction(rival->yaw_rad, rival->pitch_rad), rival->beaming ? 1.8f : 1);
    Vec3 across = vec3_normalize(vec3_cross(half_m, vec3_sub(scene->camera.at_m, lens_m)));
    // Shafts that fan out from the lens make a cone.
    for (int ray = -1; ray <= 1; ray++) {
        Vec3 along_m = vec3_add_scaled(half_m, across, 0.14f * ray);
        sprite_quad(scene, SPRITE_SHAFT, vec3_add_scaled(lens_m, along_m, 0.9f),
                    vec3_scale(across, 0.12f), vec3_scale(along_m, -1),
                    sprite_light(warm, (rival->beaming ? 0.22f : 0.1f) * presence));
    }
    sprite_halo(scene, lens_m, 0.25f, sprite_light(warm, 0.6f * presence));
}
