// transform.h: where cglm's matrices meet the game's own vectors.
#pragma once

#include <cglm/struct.h>

#include "base/box.h"
#include "level/level.h"

static inline vec3s to_glm(Vec3 v) { return (vec3s){{v.x, v.y, v.z}}; }

static inline Vec3 transform_direction(const mat4s *m, Vec3 v) {
    return (Vec3){m->raw[0][0] * v.x + m->raw[1][0] * v.y + m->raw[2][0] * v.z,
                  m->raw[0][1] * v.x + m->raw[1][1] * v.y + m->raw[2][1] * v.z,
                  m->raw[0][2] * v.x + m->raw[1][2] * v.y + m->raw[2][2] * v.z};
}

static inline Vec3 transform_point(const mat4s *m, Vec3 p) {
    return vec3_add(transform_direction(m, p), (Vec3){m->raw[3][0], m->raw[3][1], m->raw[3][2]});
}

// The smallest upright box around the moved one.
Box3 transform_box(const mat4s *m, Box3 box);

mat4s transform_from_axes(Vec3 origin, Vec3 x, Vec3 y, Vec3 z);

// Stands a model at a place with its front (+z) along the yaw.
mat4s transform_standing(Vec3 at_m, float yaw_rad, float scale);

static inline mat4s transform_placed(Placement place) {
    return transform_standing(vec3_from_map(place.at_m, place.base_m), place.yaw_rad, place.scale);
}

// `m`, with the model first turned about a line through `pivot`.
mat4s transform_turned(mat4s m, Vec3 pivot, Vec3 axis, float angle_rad);
