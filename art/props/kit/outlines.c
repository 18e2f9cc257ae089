// Shapes drawn in the (x, y) plane, and surfaces that have no thickness.
#include "props/kit/mesh_builder.h"

static Vec3 at_depth(Vec2 point_m, float z_m) { return (Vec3){point_m.x, point_m.y, z_m}; }

int arc(Vec2 *out_m, int count, Vec2 centre_m, Vec2 radii_m, float from_deg, float to_deg) {
    for (int i = 0; i < count; i++) {
        float angle_rad = lerp(from_deg, to_deg, (float)i / (float)(count - 1)) * RAD_PER_DEG;
        out_m[i] =
            vec2_add(centre_m, (Vec2){radii_m.x * cosf(angle_rad), radii_m.y * sinf(angle_rad)});
    }
    return count;
}

static Vec2 *counter_clockwise_copy(const Vec2 *outline_m, int count) {
    float area = 0;
    for (int i = 0; i < count; i++) area += vec2_cross(outline_m[i], outline_m[(i + 1) % count]);
    Vec2 *copy_m = ARENA_NEW(&builder.arena, Vec2, count);
    for (int i = 0; i < count; i++) copy_m[i] = outline_m[area > 0 ? i : count - 1 - i];
    return copy_m;
}

static float turn_at(Vec2 a, Vec2 b, Vec2 c) { return vec2_cross(vec2_sub(b, a), vec2_sub(c, b)); }

// An ear is a convex corner whose triangle holds no other point, so it can be cut off.
static bool is_ear(const Vec2 *outline_m, int count, int tip) {
    Vec2 a = outline_m[(tip + count - 1) % count], b = outline_m[tip];
    Vec2 c = outline_m[(tip + 1) % count];
    if (turn_at(a, b, c) <= 0) return false;
    for (int i = 2; i < count - 1; i++) {
        Vec2 p = outline_m[(tip + i) % count];
        if (turn_at(a, b, p) >= 0 && turn_at(b, c, p) >= 0 && turn_at(c, a, p) >= 0) return false;
    }
    return true;
}

// Cuts off the shortest ear each time, which avoids slivers.
static void fill_outline(const Vec2 *outline_m, int count, float z_m) {
    Vec2 *left_m = counter_clockwise_copy(outline_m, count);
    for (; count >= 3; count--) {
        int tip = 0;
        float shortest_m = FLT_MAX;
        for (int i = 0; i < count; i++) {
            float cut_m = vec2_distance(left_m[(i + count - 1) % count], left_m[(i + 1) % count]);
            if (cut_m >= shortest_m || !is_ear(left_m, count, i)) continue;
            shortest_m = cut_m;
            tip = i;
        }
        add_triangle(at_depth(left_m[(tip + count - 1) % count], z_m), at_depth(left_m[tip], z_m),
                     at_depth(left_m[(tip + 1) % count], z_m), false);
        for (int i = tip; i + 1 < count; i++) left_m[i] = left_m[i + 1];
    }
}

// Point `i` of a counter-clockwise path, moved so that both its edges move out by `distance_m`.
static Vec2 mitred(bool closed, const Vec2 *path_m, int count, int i, float distance_m) {
    Vec2 in = vec2_normalize(vec2_sub(path_m[i], path_m[(i + count - 1) % count]));
    Vec2 out = vec2_normalize(vec2_sub(path_m[(i + 1) % count], path_m[i]));
    if (!closed && i == 0) in = out;
    if (!closed && i == count - 1) out = in;
    float reach = distance_m / max_float(1 + vec2_dot(in, out), 0.3f); // blunts needle points
    return vec2_add_scaled(path_m[i], vec2_right(vec2_add(in, out)), -reach);
}

// The strip that one edge of a profile leaves along a path.
static void add_strip(bool closed, const Vec2 *path_m, int count, Vec2 from_m, Vec2 to_m,
                      bool worn) {
    for (int i = 0; i < (closed ? count : count - 1); i++) {
        int next = (i + 1) % count;
        Vec3 a = at_depth(mitred(closed, path_m, count, i, from_m.x), from_m.y);
        Vec3 b = at_depth(mitred(closed, path_m, count, next, from_m.x), from_m.y);
        Vec3 c = at_depth(mitred(closed, path_m, count, next, to_m.x), to_m.y);
        Vec3 d = at_depth(mitred(closed, path_m, count, i, to_m.x), to_m.y);
        int cuts = cuts_between(at_depth(path_m[i], 0), at_depth(path_m[next], 0));
        for (int cut = 0; cut < cuts; cut++) {
            float start = (float)cut / cuts, end = (float)(cut + 1) / cuts;
            add_quad(vec3_lerp(a, b, start), vec3_lerp(a, b, end), vec3_lerp(d, c, end),
                     vec3_lerp(d, c, start), worn);
        }
    }
}

void moulding(bool closed, const Vec2 *path_m, int count, const Vec2 *profile_m,
              int profile_count) {
    builder.shape++;
    for (int i = 0; i + 1 < profile_count; i++)
        add_strip(closed, path_m, count, profile_m[i], profile_m[i + 1], false);
}

void extrude(float depth_m, float bevel_m, const Vec2 *outline_m, int count) {
    builder.shape++;
    Vec2 *path_m = counter_clockwise_copy(outline_m, count);
    Vec2 *cap_m = ARENA_NEW(&builder.arena, Vec2, count);
    for (int i = 0; i < count; i++) cap_m[i] = mitred(true, path_m, count, i, -bevel_m);
    Vec2 shoulder_m = {0, depth_m / 2 - bevel_m};
    GROUP {
        span(FLT_MAX); // the caps are not cut, and the sides must meet them corner to corner
        add_strip(true, path_m, count, (Vec2){0, -shoulder_m.y}, shoulder_m, false);
        MIRROR_Z {
            add_strip(true, path_m, count, shoulder_m, (Vec2){-bevel_m, depth_m / 2}, true);
            fill_outline(cap_m, count, depth_m / 2);
        }
    }
}

void flat(const Vec2 *outline_m, int count) {
    builder.shape++;
    fill_outline(outline_m, count, 0);
}

void disc(int sides, float radius_m) {
    Vec2 *rim_m = ARENA_NEW(&builder.arena, Vec2, sides + 1);
    arc(rim_m, sides + 1, (Vec2){0, 0}, (Vec2){radius_m, radius_m}, 0, 360);
    flat(rim_m, sides);
}

void triangle(Vec3 a, Vec3 b, Vec3 c) {
    builder.shape++;
    add_triangle(a, b, c, false);
}

void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    builder.shape++;
    add_quad(a, b, c, d, false);
}

void panel(float width_m, float height_m) {
    uint32_t first = builder.faces.count;
    float half_m = width_m / 2;
    quad((Vec3){-half_m, 0, 0}, (Vec3){half_m, 0, 0}, (Vec3){half_m, height_m, 0},
         (Vec3){-half_m, height_m, 0});
    for (uint32_t i = 3 * first; i < 3 * builder.faces.count; i++) {
        Corner *corner = corner_at(i);
        Vec3 local_m = to_local(corner->at_m);
        corner->uv = (Vec2){local_m.x > 0, local_m.y > height_m / 2};
    }
}

void rounded_panel(float width_m, float height_m) {
    uint32_t first = builder.faces.count;
    panel(width_m, height_m);
    for (uint32_t i = 3 * first; i < 3 * builder.faces.count; i++) {
        Corner *corner = corner_at(i);
        Vec3 tip_m = to_model((Vec3){corner->uv.x * 2 - 1, 0, 1});
        corner->normal = vec3_normalize(vec3_sub(tip_m, builder.brush.axes.origin_m));
    }
}

void patch(int columns, int rows, const Vec3 *points_m) {
    builder.shape++;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const Vec3 *low = &points_m[row * (columns + 1) + column], *high = low + columns + 1;
            add_quad(low[0], low[1], high[1], high[0], false);
        }
}

void surface(int columns, int rows, SurfaceFn *point_m) {
    Vec3 *points_m = ARENA_NEW(&builder.arena, Vec3, (columns + 1) * (rows + 1));
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++)
            points_m[row * (columns + 1) + column] =
                point_m((float)column / columns, (float)row / rows);
    patch(columns, rows, points_m);
}

void sheet(int columns, int rows, SurfaceFn *point_m) {
    GROUP {
        surface(columns, rows, point_m);
        two_sided();
    }
}
