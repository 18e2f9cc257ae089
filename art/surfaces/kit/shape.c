#include "surfaces/kit/shape.h"

#include "surfaces/kit/pattern.h"

Vec2 kaleidoscope(Vec2 at, int count) {
    float wedge_rad = TAU / (float)count, radius = vec2_length(at);
    float angle_rad = fabsf(fract(atan2f(at.x, -at.y) / wedge_rad + 0.5f) - 0.5f) * wedge_rad;
    return (Vec2){radius * cosf(angle_rad), radius * sinf(angle_rad)};
}

float leaf(Vec2 at, Leaf shape) {
    Vec2 axis = vec2_sub(shape.tip, shape.root), offset = vec2_sub(at, shape.root);
    float t = vec2_dot(offset, axis) / vec2_dot(axis, axis);
    if (t <= 0 || t >= 1) return vec2_distance(at, t <= 0 ? shape.root : shape.tip);
    float across = vec2_cross(axis, offset) / vec2_length(axis) - shape.bend * 4 * t * (1 - t);
    float swell = t * (0.35f + 0.65f * t);
    return fabsf(across) - shape.half_width * 4 * swell * (1 - swell);
}

float leaves(Vec2 at, const Leaf *list, int count) {
    float nearest = FLT_MAX;
    for (int i = 0; i < count; i++) nearest = min_float(nearest, leaf(at, list[i]));
    return nearest;
}

float rosette(Vec2 at, int count, float radius, float petal_half_width) {
    if (vec2_length(at) > radius * 1.5f) return vec2_length(at) - radius;
    return leaf(kaleidoscope(at, count), (Leaf){{0, 0}, {radius, 0}, petal_half_width, 0});
}

float star(Vec2 at, int points, float radius, float waist) {
    if (vec2_length(at) > radius * 1.5f) return vec2_length(at) - radius;
    float half_wedge_rad = PI / (float)points;
    Vec2 tip = {radius, 0};
    Vec2 notch = vec2_scale((Vec2){cosf(half_wedge_rad), sinf(half_wedge_rad)}, radius * waist);
    Vec2 side = vec2_normalize(vec2_sub(notch, tip));
    return vec2_cross(vec2_sub(kaleidoscope(at, points), tip), side);
}

float scroll(Vec2 at, Vec2 middle, Vec2 start, float turns, float half_width) {
    Vec2 offset = vec2_sub(at, middle), spoke = vec2_sub(start, middle);
    float radius = vec2_length(offset), outer = vec2_length(spoke);
    float nearest = radius - half_width * 2;
    if (radius > outer * 1.5f) return radius - outer;
    float angle_rad = atan2f(vec2_cross(spoke, offset), vec2_dot(spoke, offset));
    float first = fract(copysignf(1, turns) * angle_rad / TAU);
    for (int lap = 0; first + (float)lap < fabsf(turns); lap++) {
        float t = (first + (float)lap) / fabsf(turns);
        float width = half_width * (0.3f + smoothstep(0, 0.3f, t) * 0.7f);
        nearest = min_float(nearest, fabsf(radius - outer * (1 - t)) - width);
    }
    return nearest;
}
