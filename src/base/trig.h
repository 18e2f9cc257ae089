// trig.h: angles with the same bits on every platform. The C library's sinf, cosf and atan2f
// differ in their last digit from one library to the next, which is enough to derail a replay.
//
// Yaw 0 faces east (+x) and grows clockwise on the map, like rotation in Tiled. Pitch grows upward.
#pragma once

#include "base/vec.h"

// Each is within 2e-6 of the true value for angles of a few turns.
float trig_sin(float angle_rad);
float trig_cos(float angle_rad);
float trig_atan2(float y, float x); // 0 at the origin

// The same direction between -PI and PI.
float angle_wrap(float angle_rad);

// Blends the short way round.
static inline float angle_lerp(float from_rad, float to_rad, float t) {
    return from_rad + angle_wrap(to_rad - from_rad) * t;
}

static inline Vec2 yaw_to_direction(float yaw_rad) {
    return (Vec2){trig_cos(yaw_rad), trig_sin(yaw_rad)};
}
static inline float direction_to_yaw(Vec2 direction) {
    return trig_atan2(direction.y, direction.x);
}
static inline Vec3 look_direction(float yaw_rad, float pitch_rad) {
    Vec2 level = vec2_scale(yaw_to_direction(yaw_rad), trig_cos(pitch_rad));
    return vec3_from_map(level, trig_sin(pitch_rad));
}
