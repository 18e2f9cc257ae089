#include "scene/scene.h"

void scene_begin(Scene *scene, int width_px, int height_px) {
    scene->width_px = max_int(width_px, 1);
    scene->height_px = max_int(height_px, 1);
    scene->has_world = false;
    scene->exposure = 1;
    scene->outlines = false;
    scene->glow_count = scene->ghost_count = scene->sprite_count = 0;
    scene->behind_sprite_count = scene->first_soft_sprite = scene->end_soft_sprite = 0;
    scene->solids = scene->casters = (DrawList){0};
    scene->outdoors = (Outdoors){0};
    scene->counts = (CullCounts){0};
    scene->overlay.quad_count = 0;
}

bool scene_project(const Scene *scene, Vec3 at_m, Vec2 *out_px) {
    const Camera *camera = &scene->camera;
    Vec3 offset = vec3_sub(at_m, camera->at_m);
    float ahead_m = vec3_dot(offset, camera->forward);
    if (!scene->has_world || ahead_m < camera->near_m) return false;
    float across = vec3_dot(offset, camera->right) / (ahead_m * camera->tan_half_angle.x);
    float up = vec3_dot(offset, camera->up) / (ahead_m * camera->tan_half_angle.y);
    *out_px = (Vec2){(1 + across) / 2 * scene->width_px, (1 - up) / 2 * scene->height_px};
    return true;
}
