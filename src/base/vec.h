// vec.h: scalars and small vectors, using only operations that give the same bits everywhere.
//
// The map is seen from above with x to the right (east) and y down (south), as in Tiled. In three
// dimensions y is up, so the map's point (x, y) at height h is (x, h, y).
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>

_Static_assert(FLT_EVAL_METHOD == 0, "floats must not be kept in wider registers");

#define PI 3.14159265358979f
#define TAU 6.28318530717959f
#define RAD_PER_DEG (PI / 180)

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, z;
} Vec3;

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int v, int low, int high) { return min_int(max_int(v, low), high); }
static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline float clamp(float v, float low, float high) {
    return min_float(max_float(v, low), high);
}
static inline float saturate(float v) { return clamp(v, 0, 1); }
static inline float lerp(float from, float to, float t) { return from + (to - from) * t; }
static inline int floor_to_int(float v) { return (int)v - (v < (float)(int)v); }

// 0 at `from`, 1 at `to`, and level at both. `from` may be the larger.
static inline float smoothstep(float from, float to, float v) {
    float t = saturate((v - from) / (to - from));
    return t * t * (3 - 2 * t);
}

// `value` moved toward `goal` by at most `step`.
static inline float approach(float value, float goal, float step) {
    return clamp(goal, value - step, value + step);
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return (Vec2){a.x + b.x, a.y + b.y}; }
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }
static inline Vec2 vec2_scale(Vec2 v, float s) { return (Vec2){v.x * s, v.y * s}; }
static inline Vec2 vec2_add_scaled(Vec2 a, Vec2 b, float s) {
    return vec2_add(a, vec2_scale(b, s));
}
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, float t) {
    return vec2_add_scaled(a, vec2_sub(b, a), t);
}
static inline float vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float vec2_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
static inline float vec2_length(Vec2 v) { return sqrtf(vec2_dot(v, v)); }
static inline float vec2_distance(Vec2 a, Vec2 b) { return vec2_length(vec2_sub(a, b)); }
// A quarter turn clockwise on the map: the right hand of someone who faces along `v`.
static inline Vec2 vec2_right(Vec2 v) { return (Vec2){-v.y, v.x}; }
// A vector with no length stays zero.
static inline Vec2 vec2_normalize(Vec2 v) {
    float length = vec2_length(v);
    return length > 1e-12f ? vec2_scale(v, 1 / length) : (Vec2){0, 0};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) { return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) { return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Vec3 vec3_mul(Vec3 a, Vec3 b) { return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline Vec3 vec3_scale(Vec3 v, float s) { return (Vec3){v.x * s, v.y * s, v.z * s}; }
static inline Vec3 vec3_add_scaled(Vec3 a, Vec3 b, float s) {
    return vec3_add(a, vec3_scale(b, s));
}
static inline Vec3 vec3_lerp(Vec3 a, Vec3 b, float t) {
    return vec3_add_scaled(a, vec3_sub(b, a), t);
}
static inline float vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline float vec3_length(Vec3 v) { return sqrtf(vec3_dot(v, v)); }
static inline float vec3_distance(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }
static inline Vec3 vec3_normalize(Vec3 v) {
    float length = vec3_length(v);
    return length > 1e-12f ? vec3_scale(v, 1 / length) : (Vec3){0, 0, 0};
}

static inline Vec3 vec3_from_map(Vec2 at, float height) { return (Vec3){at.x, height, at.y}; }
static inline Vec2 vec3_to_map(Vec3 v) { return (Vec2){v.x, v.z}; }
