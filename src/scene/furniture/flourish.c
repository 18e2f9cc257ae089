#include "scene/furniture/flourish.h"

#include "base/trig.h"
#include "scene/effects/sprites.h"

#define SHOWN_AHEAD_M 0.75f
#define SHOWN_SIZE 0.6f
#define ARRIVAL 0.5f // of the whole; for the rest it hangs
enum { RAYS = 10 };

Flourish find_flourish(const Camera *camera, Vec3 from_m, float progress) {
    float left = 1 - saturate(progress / ARRIVAL), way = 1 - left * left;
    Vec3 at_m =
        vec3_lerp(from_m, vec3_add_scaled(camera->at_m, camera->forward, SHOWN_AHEAD_M), way);
    at_m.y += 1.1f * way * (1 - way);
    return (Flourish){
        at_m, direction_to_yaw(vec3_to_map(camera->forward)) + PI + 0.3f - 1.5f * TAU * left * left,
        SHOWN_SIZE * (1 - left * left * (1 - 3.5f * (1 - left)))};
}

void flourish_draw_rays(const DrawContext *context, Flourish flourish, float progress) {
    const Camera *camera = &context->scene->camera;
    float open = smoothstep(0.25f, 0.55f, progress) * smoothstep(1, 0.88f, progress);
    Vec3 behind_m = vec3_add_scaled(flourish.at_m, camera->forward, 0.1f);
    for (int ray = 0; ray < RAYS && open > 0; ray++) {
        float angle_rad = TAU * (float)ray / RAYS + 0.9f * context->time_s;
        Vec3 along = vec3_add_scaled(vec3_scale(camera->up, cosf(angle_rad)), camera->right,
                                     sinf(angle_rad));
        float half_m = open * (ray % 2 ? 0.16f : 0.22f);
        sprite_quad(context->scene, SPRITE_SHAFT, vec3_add_scaled(behind_m, along, half_m),
                    vec3_scale(vec3_cross(along, camera->forward), 0.035f),
                    vec3_scale(along, -half_m), sprite_light((Vec3){1, 0.9f, 0.6f}, 0.55f * open));
    }
}
