#include "ghosts/kit/sculpt.h"

#include "ghosts/kit/keys.h"

static const float CLAY_BLEND_M = 0.05f, CLAY_REACH_M = 0.6f;

void sculpt_rings(Figure *figure, PartDesc desc,
                  Point (*point_at)(int ring, float around, const void *detail)) {
    Point *points = ARENA_NEW(&figure->arena, Point, desc.rings * desc.sides);
    for (int i = 0; i < desc.rings * desc.sides; i++)
        points[i] =
            point_at(i / desc.sides, (float)(i % desc.sides) / (float)desc.sides, desc.detail);
    figure_add(figure, desc, points);
}

// `place` counts knots from 0. The bone is that of the knot before it.
static Knot knot_at(const Knot *knots, int count, float place) {
    int index = clamp_int((int)place, 0, count - 1);
    Knot a = knots[max_int(index - 1, 0)], b = knots[index];
    Knot c = knots[min_int(index + 1, count - 1)], d = knots[min_int(index + 2, count - 1)];
    float t = place - (float)index;
    return (Knot){{spline(a.at_m.x, b.at_m.x, c.at_m.x, d.at_m.x, t),
                   spline(a.at_m.y, b.at_m.y, c.at_m.y, d.at_m.y, t),
                   spline(a.at_m.z, b.at_m.z, c.at_m.z, d.at_m.z, t)},
                  spline(a.wide_m, b.wide_m, c.wide_m, d.wide_m, t),
                  spline(a.thick_m, b.thick_m, c.thick_m, d.thick_m, t),
                  b.bone};
}

void sculpt_tube(Figure *figure, PartDesc desc, Vec3 wide, const Knot *knots, int count) {
    if (!desc.rings) desc.rings = count;
    Point *points = ARENA_NEW(&figure->arena, Point, desc.rings * desc.sides);
    for (int ring = 0; ring < desc.rings; ring++) {
        float place = (float)(ring * (count - 1)) / (float)(desc.rings - 1);
        Knot knot = knot_at(knots, count, place);
        Vec3 backward = vec3_normalize(
            vec3_sub(knot_at(knots, count, max_float(place - 0.5f, 0)).at_m,
                     knot_at(knots, count, min_float(place + 0.5f, (float)count - 1)).at_m));
        wide = square_to(wide, backward);
        Vec3 thick = vec3_cross(backward, wide);
        int next_bone = knots[min_int((int)place + 1, count - 1)].bone;
        Weights weights =
            weights_mix(weights_on(knot.bone), weights_on(next_bone), place - floorf(place));
        for (int side = 0; side < desc.sides; side++) {
            float angle_rad = TAU * (float)side / (float)desc.sides;
            Vec3 at_m = vec3_add_scaled(knot.at_m, wide, knot.wide_m * cosf(angle_rad));
            at_m = vec3_add_scaled(at_m, thick, knot.thick_m * sinf(angle_rad));
            points[ring * desc.sides + side] = (Point){at_m, weights};
        }
    }
    figure_add(figure, desc, points);
}

void sculpt_blob(Figure *figure, PartDesc desc, Blob blob) {
    Point *points = ARENA_NEW(&figure->arena, Point, desc.rings * desc.sides);
    for (int i = 0; i < desc.rings * desc.sides; i++) {
        int ring = i / desc.sides;
        float back_rad = PI * (float)ring / (float)(desc.rings - 1);
        float round_rad = TAU * (float)(i % desc.sides) / (float)desc.sides;
        Vec3 on_ball = {sinf(back_rad) * cosf(round_rad), sinf(back_rad) * sinf(round_rad),
                        cosf(back_rad)};
        points[i] =
            (Point){vec3_add(blob.at_m, turned(vec3_mul(on_ball, blob.radii_m), blob.turn_deg)),
                    weights_on(blob.bone)};
    }
    figure_add(figure, desc, points);
}

static bool clay_holds(const Clay *clay, Vec3 at_m) {
    at_m.x = fabsf(at_m.x);
    float distance_m = CLAY_REACH_M;
    for (int i = 0; i < clay->count; i++) {
        Vec3 r = clay->lumps[i].radii_m, offset = vec3_sub(at_m, clay->lumps[i].at_m);
        float lump_m = (vec3_length((Vec3){offset.x / r.x, offset.y / r.y, offset.z / r.z}) - 1) *
                       min_float(r.x, min_float(r.y, r.z));
        float overlap = saturate(1 - fabsf(distance_m - lump_m) / CLAY_BLEND_M);
        distance_m = min_float(distance_m, lump_m) - overlap * overlap * CLAY_BLEND_M / 4;
    }
    return distance_m < 0;
}

static Vec3 clay_exit(const Clay *clay, Vec3 from_m, Vec3 direction, float lift_m) {
    float in_m = 0, out_m = CLAY_REACH_M;
    for (int halving = 0; halving < 20; halving++) {
        float middle_m = (in_m + out_m) / 2;
        if (clay_holds(clay, vec3_add_scaled(from_m, direction, middle_m)))
            in_m = middle_m;
        else
            out_m = middle_m;
    }
    return vec3_add_scaled(from_m, direction, in_m + lift_m);
}

Vec3 clay_toward(const Clay *clay, Vec3 direction, float lift_m) {
    return clay_exit(clay, clay->middle_m, vec3_normalize(direction), lift_m);
}

Vec3 clay_front(const Clay *clay, float x_m, float y_m, float lift_m) {
    return clay_exit(clay, (Vec3){x_m, y_m, clay->middle_m.z}, (Vec3){0, 0, 1}, lift_m);
}
