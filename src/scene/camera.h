// camera.h: a point of view. The eye has one, and so has the flashlight, whose picture is
// projected outward and whose shadow map is taken from there.
#pragma once

#include "scene/transform.h"

typedef struct {
    mat4s view_projection;
    Vec3 at_m, right, up, forward;
    Vec2 tan_half_angle; // across, then up
    float near_m, far_m;
} Camera;

typedef struct {
    Vec3 at_m;
    float yaw_rad, pitch_rad, roll_rad;
    float vertical_fov_rad, aspect;
    float near_m, far_m;
} CameraDesc;

Camera camera_make(CameraDesc desc);

// From axes fixed to the camera (x right, y up, looking along -z) to the world.
mat4s camera_to_world(const Camera *camera);
