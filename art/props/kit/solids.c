// Boxes, and the shapes that are round: lathes, tubes and blobs.
#include "props/kit/mesh_builder.h"

// A rectangle cut into a grid as fine as the span asks for.
static void add_rectangle(Vec3 corner_m, Vec3 across_m, Vec3 up_m, bool worn) {
    int columns = cuts_between((Vec3){0}, across_m), rows = cuts_between((Vec3){0}, up_m);
    across_m = vec3_scale(across_m, 1.0f / columns);
    up_m = vec3_scale(up_m, 1.0f / rows);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            Vec3 a = vec3_add_scaled(vec3_add_scaled(corner_m, across_m, column), up_m, row);
            Vec3 b = vec3_add(a, across_m);
            add_quad(a, b, vec3_add(b, up_m), vec3_add(a, up_m), worn);
        }
}

// For each axis, the four bevels that run along it and two of the faces between them.
// `inner_m` is the half size less the bevel.
static void add_box_sides(Vec3 centre_m, const Vec3 axes[3], Vec3 inner_m, float bevel_m) {
    for (int i = 0; i < 3; i++) {
        Vec3 along = vec3_mul(axes[i], inner_m), length_m = vec3_scale(along, 2);
        Vec3 out = axes[(i + 1) % 3], next = axes[(i + 2) % 3];
        for (int quarter = 0; quarter < 4; quarter++) {
            Vec3 edge_m =
                vec3_add(vec3_sub(centre_m, along), vec3_mul(vec3_add(out, next), inner_m));
            Vec3 rim_m = vec3_add_scaled(edge_m, out, bevel_m);
            Vec3 width_m = vec3_scale(vec3_mul(next, inner_m), 2);
            if (quarter % 2 == 0) add_rectangle(vec3_sub(rim_m, width_m), width_m, length_m, false);
            add_rectangle(rim_m, vec3_scale(vec3_sub(next, out), bevel_m), length_m, true);
            Vec3 behind = vec3_scale(out, -1);
            out = next;
            next = behind;
        }
    }
}

void box(float width_m, float height_m, float depth_m, float bevel_m) {
    builder.shape++;
    Vec3 centre_m = {0, height_m / 2, 0};
    bevel_m = min_float(bevel_m, 0.45f * min_float(width_m, min_float(height_m, depth_m)));
    Vec3 inner_m = {width_m / 2 - bevel_m, height_m / 2 - bevel_m, depth_m / 2 - bevel_m};
    add_box_sides(centre_m, (const Vec3[]){X_AXIS, Y_AXIS, Z_AXIS}, inner_m, bevel_m);
    for (int corner = 0; corner < 8; corner++) {
        Vec3 sign = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
        Vec3 at_m = vec3_add(centre_m, vec3_mul(sign, inner_m));
        Vec3 a = vec3_add_scaled(at_m, X_AXIS, sign.x * bevel_m);
        Vec3 b = vec3_add_scaled(at_m, Y_AXIS, sign.y * bevel_m);
        Vec3 c = vec3_add_scaled(at_m, Z_AXIS, sign.z * bevel_m);
        bool mirrored = sign.x * sign.y * sign.z < 0;
        add_triangle(a, mirrored ? c : b, mirrored ? b : c, true);
    }
}

// Half a side's turn is added so that a flat, not an edge, faces the front.
static Vec3 spun(Vec2 point_m, int side, int sides) {
    float angle_rad = TAU * ((float)(side % sides) + 0.5f) / (float)sides;
    return (Vec3){point_m.x * sinf(angle_rad), point_m.y, point_m.x * cosf(angle_rad)};
}

static void add_band(int sides, Vec2 from_m, Vec2 to_m, bool worn) {
    int cuts = cuts_between(spun(from_m, 0, sides), spun(to_m, 0, sides));
    for (int cut = 0; cut < cuts; cut++) {
        Vec2 low_m = vec2_lerp(from_m, to_m, (float)cut / cuts);
        Vec2 high_m = vec2_lerp(from_m, to_m, (float)(cut + 1) / cuts);
        for (int side = 0; side < sides; side++)
            add_quad(spun(low_m, side, sides), spun(low_m, side + 1, sides),
                     spun(high_m, side + 1, sides), spun(high_m, side, sides), worn);
    }
}

void lathe(int sides, const Vec2 *profile_m, int count) {
    builder.shape++;
    for (int i = 0; i + 1 < count; i++) add_band(sides, profile_m[i], profile_m[i + 1], false);
}

void cylinder(int sides, float radius_m, float height_m, float bevel_m) {
    builder.shape++;
    float flat_m = radius_m - bevel_m;
    const Vec2 profile_m[] = {{0, 0},
                              {flat_m, 0},
                              {radius_m, bevel_m},
                              {radius_m, height_m - bevel_m},
                              {flat_m, height_m},
                              {0, height_m}};
    for (int i = 0; i < 5; i++) add_band(sides, profile_m[i], profile_m[i + 1], i % 2 == 1);
}

void cone(int sides, float bottom_radius_m, float top_radius_m, float height_m) {
    LATHE(sides, {0, 0}, {bottom_radius_m, 0}, {top_radius_m, height_m}, {0, height_m});
}

static void round_lathe(int sides, int bands, Vec2 centre_m, float radius_m, float sweep_deg) {
    Vec2 *profile_m = ARENA_NEW(&builder.arena, Vec2, bands + 1);
    arc(profile_m, bands + 1, centre_m, (Vec2){radius_m, radius_m}, -90, sweep_deg - 90);
    GROUP {
        if (builder.brush.crease_deg > 0) smooth(125);
        lathe(sides, profile_m, bands + 1);
    }
}

void ball(int sides, float radius_m) {
    round_lathe(sides, (sides + 1) / 2, (Vec2){0, 0}, radius_m, 180);
}

void ring(int sides, int tube_sides, float radius_m, float tube_radius_m) {
    round_lathe(sides, tube_sides, (Vec2){radius_m, 0}, tube_radius_m, 360);
}

static float catmull_rom(float before, float from, float to, float after, float t) {
    return from + 0.5f * t *
                      (to - before +
                       t * (2 * before - 5 * from + 4 * to - after +
                            t * (3 * (from - to) + after - before)));
}

static Knot knot_on_curve(const Knot *knots_m, int count, int step, int steps) {
    int i = step / steps;
    float t = (float)(step % steps) / steps;
    Knot a = knots_m[max_int(i - 1, 0)], b = knots_m[i];
    Knot c = knots_m[min_int(i + 1, count - 1)], d = knots_m[min_int(i + 2, count - 1)];
    return (Knot){catmull_rom(a.x, b.x, c.x, d.x, t), catmull_rom(a.y, b.y, c.y, d.y, t),
                  catmull_rom(a.z, b.z, c.z, d.z, t), lerp(b.radius, c.radius, t)};
}

static Vec3 knot_centre(Knot knot) { return (Vec3){knot.x, knot.y, knot.z}; }

void tube(int sides, int steps, const Knot *knots_m, int count) {
    int last = (count - 1) * steps, stride = sides + 1;
    // The first and last rows shrink to a point, to make the caps.
    Vec3 *points_m = ARENA_NEW(&builder.arena, Vec3, (last + 3) * stride);
    Vec3 across = {0};
    for (int row = 0; row <= last + 2; row++) {
        int step = clamp_int(row - 1, 0, last);
        Knot knot = knot_on_curve(knots_m, count, step, steps);
        Vec3 ahead = vec3_normalize(
            vec3_sub(knot_centre(knot_on_curve(knots_m, count, min_int(step + 1, last), steps)),
                     knot_centre(knot_on_curve(knots_m, count, max_int(step - 1, 0), steps))));
        // Each ring is turned as little as possible from the last, or the tube would wring.
        if (row == 0) across = fabsf(ahead.x) < 0.8f ? X_AXIS : Z_AXIS;
        across = vec3_normalize(vec3_add_scaled(across, ahead, -vec3_dot(across, ahead)));
        Vec3 other = vec3_cross(across, ahead);
        for (int side = 0; side <= sides; side++) {
            Vec3 offset_m = spun((Vec2){step == row - 1 ? knot.radius : 0, 0}, side, sides);
            points_m[row * stride + side] = vec3_add_scaled(
                vec3_add_scaled(knot_centre(knot), across, offset_m.x), other, offset_m.z);
        }
    }
    GROUP {
        if (builder.brush.crease_deg > 0) smooth(max_float(builder.brush.crease_deg, 75));
        patch(sides, last + 2, points_m);
    }
}

void rod(int sides, Vec3 from_m, Vec3 to_m, float radius_m) {
    TUBE(sides, cuts_between(from_m, to_m), {from_m.x, from_m.y, from_m.z, radius_m},
         {to_m.x, to_m.y, to_m.z, radius_m});
}

// Each face of an octahedron is cut into small triangles, which are pushed out to a noisy ball.
void blob(int detail, Vec3 radii_m, float roughness) {
    static const int CELL[2][3][2] = {{{0, 0}, {1, 0}, {0, 1}}, {{1, 0}, {1, 1}, {0, 1}}};
    uint32_t salt = rng_next(&builder.rng);
    builder.shape++;
    for (int octant = 0; octant < 8; octant++) {
        Vec3 sign = {octant & 1 ? 1 : -1, octant & 2 ? 1 : -1, octant & 4 ? 1 : -1};
        bool mirrored = sign.x * sign.y * sign.z < 0;
        for (int cell = 0; cell < 2 * detail * detail; cell++) {
            int half = cell % 2, i = cell / 2 % detail, j = cell / 2 / detail;
            if (i + j + half >= detail) continue;
            Vec3 corners_m[3];
            for (int k = 0; k < 3; k++) {
                int y = i + CELL[half][k][0], z = j + CELL[half][k][1];
                Vec3 out = vec3_normalize(vec3_mul(sign, (Vec3){detail - y - z, y, z}));
                float lump = noise3(vec3_scale(out, 1.4f), salt) - 0.5f +
                             (noise3(vec3_scale(out, 3.3f), salt + 1) - 0.5f) / 2;
                corners_m[k] = vec3_scale(vec3_mul(out, radii_m), 1 + 2 * roughness * lump);
            }
            add_triangle(corners_m[0], corners_m[mirrored ? 2 : 1], corners_m[mirrored ? 1 : 2],
                         false);
        }
    }
}
