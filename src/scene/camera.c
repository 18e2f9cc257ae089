#include "scene/camera.h"

#include "base/trig.h"

Camera camera_make(CameraDesc desc) {
    Vec3 forward = look_direction(desc.yaw_rad, desc.pitch_rad);
    Vec3 level_right = vec3_from_map(vec2_right(yaw_to_direction(desc.yaw_rad)), 0);
    Vec3 right = vec3_add_scaled(vec3_scale(level_right, cosf(desc.roll_rad)),
                                 vec3_cross(level_right, forward), -sinf(desc.roll_rad));
    float tan_up = tanf(desc.vertical_fov_rad / 2);
    Camera camera = {.at_m = desc.at_m,
                     .right = right,
                     .up = vec3_cross(right, forward),
                     .forward = forward,
                     .tan_half_angle = {tan_up * desc.aspect, tan_up},
                     .near_m = desc.near_m,
                     .far_m = desc.far_m};
    camera.view_projection =
        glms_mat4_mul(glms_perspective(desc.vertical_fov_rad, desc.aspect, desc.near_m, desc.far_m),
                      glms_look(to_glm(desc.at_m), to_glm(forward), to_glm(camera.up)));
    return camera;
}

mat4s camera_to_world(const Camera *camera) {
    return transform_from_axes(camera->at_m, camera->right, camera->up,
                               vec3_scale(camera->forward, -1));
}
