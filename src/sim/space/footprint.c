#include "sim/space/footprint.h"

#include <stddef.h>

#define SLOP_M 0.001f // an overlap that is only rounding
enum { MAX_PUSHES = 8 };

Footprint footprint_along(Segment line_m, float margin_m) {
    float length_m = vec2_distance(line_m.a, line_m.b);
    Footprint footprint = footprint_round(vec2_lerp(line_m.a, line_m.b, 0.5f), margin_m);
    if (length_m > SLOP_M) {
        footprint.axis = vec2_normalize(vec2_sub(line_m.b, line_m.a));
        footprint.half_size_m.x = length_m / 2;
    }
    return footprint;
}

Box2 footprint_box(const Footprint *footprint) {
    Vec2 half = footprint->half_size_m;
    float cosine = fabsf(footprint->axis.x), sine = fabsf(footprint->axis.y);
    return box2_around(footprint->centre_m,
                       (Vec2){half.x * cosine + half.y * sine + footprint->margin_m,
                              half.x * sine + half.y * cosine + footprint->margin_m});
}

static Vec2 to_local(const Footprint *footprint, Vec2 point_m) {
    Vec2 offset = vec2_sub(point_m, footprint->centre_m);
    return (Vec2){vec2_dot(offset, footprint->axis), vec2_dot(offset, vec2_right(footprint->axis))};
}

float footprint_distance(const Footprint *footprint, Vec2 point_m, Vec2 *outward) {
    // By symmetry, one quarter of the rectangle is enough.
    Vec2 local = to_local(footprint, point_m);
    Vec2 beyond = vec2_sub((Vec2){fabsf(local.x), fabsf(local.y)}, footprint->half_size_m);
    bool off_corner = beyond.x > SLOP_M && beyond.y > SLOP_M;
    float distance_m = off_corner ? vec2_length(beyond) : max_float(beyond.x, beyond.y);
    if (outward) {
        Vec2 way = beyond.x > beyond.y ? (Vec2){1, 0} : (Vec2){0, 1};
        if (off_corner) way = vec2_scale(beyond, 1 / distance_m);
        *outward = vec2_add_scaled(vec2_scale(footprint->axis, local.x < 0 ? -way.x : way.x),
                                   vec2_right(footprint->axis), local.y < 0 ? -way.y : way.y);
    }
    return distance_m - footprint->margin_m;
}

bool footprint_cuts(const Footprint *footprint, Segment line_m) {
    Vec2 half = footprint->half_size_m;
    Segment local = {to_local(footprint, line_m.a), to_local(footprint, line_m.b)};
    if (half.x > 0 && half.y == 0) {
        // Lengthened by its margin, so that no line slips through the joint between two walls.
        float end_m = half.x + footprint->margin_m;
        return segments_intersect(local, (Segment){{-end_m, 0}, {end_m, 0}}, NULL);
    }
    if (footprint_distance(footprint, line_m.a, NULL) < 0 ||
        footprint_distance(footprint, line_m.b, NULL) < 0)
        return false;
    if (half.x == 0 && half.y == 0)
        return vec2_length(segment_nearest(local, (Vec2){0, 0})) < footprint->margin_m;
    // A line through a rectangle parts a corner from the opposite one, and so meets a diagonal.
    return segments_intersect(local, (Segment){{-half.x, -half.y}, half}, NULL) ||
           segments_intersect(local, (Segment){{-half.x, half.y}, {half.x, -half.y}}, NULL);
}

void obstacles_add(Obstacles *obstacles, const Footprint *footprint) {
    Box2 area_m = obstacles->area_m;
    float within_m = vec2_distance(area_m.min, area_m.max) / 2;
    if (obstacles->count < MAX_OBSTACLES &&
        footprint_distance(footprint, box2_centre(area_m), NULL) <= within_m)
        obstacles->items[obstacles->count++] = *footprint;
}

float obstacles_distance(const Obstacles *obstacles, Vec2 point_m, Vec2 *outward) {
    float least_m = FLT_MAX;
    const Footprint *nearest = NULL;
    for (uint32_t i = 0; i < obstacles->count; i++) {
        float distance_m = footprint_distance(&obstacles->items[i], point_m, NULL);
        if (distance_m >= least_m) continue;
        least_m = distance_m;
        nearest = &obstacles->items[i];
    }
    if (nearest && outward) footprint_distance(nearest, point_m, outward);
    return least_m;
}

// Gives the overlap that remains. The deepest goes first: a wall made of many cells then pushes
// straight out, and the corners hidden in it catch nothing.
static float push_out(const Obstacles *obstacles, Vec2 *at_m, float radius_m) {
    for (int pushes = 0;; pushes++) {
        Vec2 outward = {0, 0};
        float overlap_m = radius_m - obstacles_distance(obstacles, *at_m, &outward);
        if (overlap_m <= SLOP_M || pushes == MAX_PUSHES) return overlap_m;
        *at_m = vec2_add_scaled(*at_m, outward, overlap_m);
    }
}

Vec2 obstacles_slide(const Obstacles *obstacles, Vec2 from_m, Vec2 step_m, float radius_m) {
    if (obstacles->count == 0) return vec2_add(from_m, step_m);
    // In pieces shorter than the radius, the centre cannot get to the far side of anything.
    int pieces = 1 + (int)(vec2_length(step_m) / (radius_m / 2));
    Vec2 at_m = from_m, piece_m = vec2_scale(step_m, 1 / (float)pieces);
    for (int i = 0; i < pieces; i++) {
        Vec2 tried_m = vec2_add(at_m, piece_m);
        float overlap_m = push_out(obstacles, &tried_m, radius_m);
        // Where the pushes do not settle, the gap is too narrow: stay out of it.
        if (overlap_m <= SLOP_M || overlap_m < radius_m - obstacles_distance(obstacles, at_m, NULL))
            at_m = tried_m;
    }
    return at_m;
}
