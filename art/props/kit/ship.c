#include "props/kit/ship.h"

#include "props/kit/mesh_builder.h"

#define STRAKE_M 0.42f

// The y of a line through points that are in order of x.
static float along_graph(float x, const Vec2 *points, int count) {
    int i = 1;
    while (i < count - 1 && points[i].x < x) i++;
    return lerp(points[i - 1].y, points[i].y,
                (x - points[i - 1].x) / (points[i].x - points[i - 1].x));
}

Vec3 hull_point(float x_m, float strake, float outward_m) {
    float half_beam_m =
        along_graph(x_m, POINTS({STERN_X_M, 2.6f}, {-6.5f, 3.6f}, {-3, 4}, {1, 4}, {4, 3.6f},
                                {7, 2.4f}, {8.7f, 1.25f}, {BOW_X_M, 0.08f}));
    float swell = along_graph(strake, POINTS({0, 0.86f}, {2, 0.95f}, {4, 1.01f}, {6, 1.03f}, {9, 1},
                                             {13, 0.91f}, {19, 0.82f}));
    float sheer = 1 + 0.0022f * x_m * x_m; // strakes sweep up toward both ends
    float y_m = strake * STRAKE_M * sheer - FOOTING_M;
    float rake = 0.3f * smoothstep(7, 10.5f, x_m) - 0.15f * smoothstep(-6.5f, -10, x_m);
    return (Vec3){x_m + rake * (y_m - 1), y_m, half_beam_m * swell + outward_m};
}

void hull_plank(int strake, float from_x_m, float to_x_m) {
    enum { MOST_CUTS = 24, EDGES = 3 };
    // Round its section, as (height in strakes, outward). Its foot laps over the plank below.
    static const Vec2 SECTION[EDGES + 1] = {
        {-0.06f, 0.07f}, {1, 0.01f}, {0.95f, -0.13f}, {-0.06f, 0.07f}};
    Vec3 points_m[(MOST_CUTS + 3) * (EDGES + 1)];
    int cuts = clamp_int((int)ceilf((to_x_m - from_x_m) / builder.brush.span_m), 1, MOST_CUTS);
    float splinter_m = random_between(-0.4f, 0.4f);
    for (int edge = 0; edge <= EDGES; edge++)
        for (int column = 0; column <= cuts + 2; column++) {
            // The first and last columns close the ends.
            int cut = clamp_int(column - 1, 0, cuts);
            Vec2 at = cut == column - 1 ? SECTION[edge] : (Vec2){0.63f, -0.02f};
            float x_m = lerp(from_x_m, to_x_m, (float)cut / cuts);
            if (fabsf(x_m) < BOW_X_M - 0.01f) x_m += splinter_m * (at.x - 0.5f);
            points_m[edge * (cuts + 3) + column] = hull_point(x_m, strake + at.x, at.y);
        }
    patch(cuts + 2, EDGES, points_m);
}

void hull_bulkhead(float x_m, int strakes, float facing) {
    enum { COLUMNS = 4 };
    // A board's underside and face, as (height in strakes, how far it stands out).
    static const Vec2 SECTION[] = {{0, -0.04f}, {0, 0.04f}, {1, -0.03f}};
    for (int strake = 0; strake < strakes; strake++)
        GROUP {
            Vec3 points_m[3 * (COLUMNS + 1)];
            for (int i = 0; i < 3 * (COLUMNS + 1); i++) {
                Vec2 at = SECTION[i / (COLUMNS + 1)];
                points_m[i] = hull_point(x_m, strake + at.x, -0.02f);
                points_m[i].z *= facing * (1 - 2.0f * (i % (COLUMNS + 1)) / COLUMNS);
                points_m[i].x += facing * at.y;
            }
            tint(vec3_scale(builder.brush.tint, random_between(0.7f, 1.15f)));
            patch(COLUMNS, 2, points_m);
        }
}

void torn_cloth(float width_m, float drop_m, float belly_m) {
    enum { COLUMNS = 10, ROWS = 5 };
    Vec3 points_m[COLUMNS + 1][ROWS + 1];
    for (int column = 0; column <= COLUMNS; column++) {
        float u = (float)column / COLUMNS,
              rag = column % 2 ? random_between(0.55f, 0.8f) : random_between(0.85f, 1.05f);
        for (int row = 0; row <= ROWS; row++) {
            float v = (float)row / ROWS;
            v *= lerp(1, rag, v * v);
            float billow =
                sinf(v * 2.3f) * (0.45f + 0.55f * sinf(u * PI)) + 0.1f * v * sinf(u * 17);
            points_m[column][row] = (Vec3){(u - 0.5f) * width_m * (1 - 0.14f * sinf(v * PI)),
                                           -drop_m * v, belly_m * billow};
        }
    }
    GROUP {
        builder.shape++;
        for (int column = 0; column < COLUMNS; column++)
            for (int row = 0; row < ROWS; row++) {
                const Vec3 *left = &points_m[column][row], *right = &points_m[column + 1][row];
                bool holed = row > 0 && random_between(0, 1) < 0.12f;
                if (!holed) add_triangle(left[0], left[1], right[1], false);
                add_triangle(left[0], right[1], right[0], false);
            }
        mottle((Vec3){0.75f, 0.72f, 0.66f}, width_m / 4);
        gradient(-drop_m, (Vec3){0.65f, 0.72f, 0.7f}, 0, grey(1.1f));
        two_sided();
    }
}

void yard_and_sail(Material cloth, float width_m, float drop_m) {
    float reach_m = width_m * 0.56f, radius_m = 0.04f + width_m * 0.014f;
    TUBE(5, 1, {-reach_m, 0, 0, radius_m * 0.6f}, {0, 0, 0, radius_m},
         {reach_m, 0, 0, radius_m * 0.6f});
    GROUP {
        swinging_part("sail", X_AXIS, 4, 3 + drop_m * 0.5f);
        paint(cloth);
        torn_cloth(width_m, drop_m, drop_m * 0.28f);
    }
}

void crows_nest(float radius_m) {
    GROUP {
        resize(radius_m);
        smooth(20);
        LATHE(8, {0.2f, -0.5f}, {0.85f, 0}, {0.88f, 0.25f}, {0, 0.25f});
        LATHE(8, {0.9f, 0.8f}, {1.05f, 0.8f}, {1.05f, 0.95f}, {0.9f, 0.95f}, {0.9f, 0.8f});
        AROUND_Y(8) timber((Vec3){0, 0.2f, 0.76f}, (Vec3){0, 0.82f, 0.9f}, 0.3f, 0.07f);
    }
}

void shrouds(Vec3 foot_m, Vec3 other_foot_m, Vec3 head_m, int rungs) {
    GROUP {
        span(20);
        for (int i = 0; i < 3; i++)
            rod(3, vec3_lerp(foot_m, other_foot_m, i / 2.0f), head_m, 0.04f);
        for (int rung = 1; rung <= rungs; rung++) {
            float t = 0.8f * rung / rungs;
            rod(3, vec3_lerp(foot_m, head_m, t), vec3_lerp(other_foot_m, head_m, t), 0.028f);
        }
    }
}

static Vec3 flag_point(float u, float v) {
    float swallowtail = 1 - 0.25f * (1 - fabsf(2 * v - 1)) * u * u * u;
    return (Vec3){u * swallowtail, 0.66f * (v - 1), 0};
}

// Calm in the middle, where the device is sewn on, and rippling toward the fly.
static Vec3 flag_rippled(Vec3 at) {
    float loose = smoothstep(0.55f, 1, at.x);
    return (Vec3){at.x, at.y - 0.12f * at.x * at.x,
                  at.z + 0.09f * loose * sinf(at.x * 13 + at.y * 3)};
}

void pirate_flag(float length_m) {
    GROUP {
        swinging_part("flag", Y_AXIS, 14, 2.1f);
        resize(length_m);
        paint(OXBLOOD);
        sheet(8, 2, flag_point);
        MIRROR_Z
            AT(0.36f, -0.24f, 0.012f) {
                paint(BONE);
                disc(10, 0.135f);
                FLAT({-0.075f, -0.18f}, {0.075f, -0.18f}, {0.085f, -0.1f}, {-0.085f, -0.1f});
                MIRROR_X {
                    FLAT({0.008f, -0.26f}, {0.09f, -0.215f}, {0.21f, -0.225f}, {0.21f, -0.33f},
                         {0.09f, -0.32f}, {0.008f, -0.36f});
                    paint(INK);
                    AT(0.055f, -0.02f, 0.006f) disc(6, 0.04f);
                }
            }
        warp(flag_rippled);
    }
}

void carved_owl(void) {
    GROUP {
        paint(PINE);
        smooth(35);
        LATHE(8, {0.2f, 0}, {0.42f, 0.4f}, {0.48f, 0.85f}, {0.34f, 1.35f});
        AT(0, 1.52f, 0.05f) blob(3, (Vec3){0.47f, 0.38f, 0.4f}, 0);
        MIRROR_X {
            paint(TEAL);
            shade(1.4f);
            for (int feather = 0; feather < 3; feather++)
                AT(0.42f, 1.2f, 0.12f - 0.14f * feather)
                    TURNED(12 + 18 * feather, 0, 9)
                        AT(0, -0.45f, 0) blob(2, (Vec3){0.09f, 0.55f + 0.06f * feather, 0.17f}, 0);
            AT(0.24f, 1.74f, 0.14f)
                TURNED(0, 0, -32) cone(4, 0.15f, 0, 0.42f);
            AT(0.19f, 1.54f, 0.35f)
                TURNED(90, 20, 0) {
                    paint(BONE);
                    cone(10, 0.22f, 0.17f, 0.07f);
                    paint(GOLD);
                    cone(8, 0.12f, 0.1f, 0.09f);
                    paint(INK);
                    cone(6, 0.07f, 0.06f, 0.1f);
                }
            AT(0, 0.62f, 0.68f)
                TURNED(20, 22, 0)
                    AT(0.17f, 0, 0) {
                        paint(OXBLOOD);
                        box(0.36f, 0.48f, 0.04f, 0);
                        paint(PAPER);
                        AT(0, 0.025f, -0.05f) box(0.32f, 0.43f, 0.07f, 0);
                        paint(GOLD);
                        AT(0.02f, 0, -0.1f) blob(1, (Vec3){0.13f, 0.1f, 0.22f}, 0);
                    }
        }
        paint(GOLD);
        AT(0, 1.47f, 0.42f)
            TURNED(145, 0, 0) cone(4, 0.085f, 0, 0.25f);
    }
}

void cabin_window(float width_m, float height_m) {
    float x_m = width_m / 2, spring_m = height_m - x_m * 0.8f;
    const Vec2 outline_m[] = {
        {-x_m, 0},       {x_m, 0}, {x_m, spring_m}, {x_m * 0.5f, height_m}, {-x_m * 0.5f, height_m},
        {-x_m, spring_m}};
    GROUP {
        span(5);
        paint(OCHRE);
        smooth(0);
        moulding(true, outline_m, 6, POINTS({0.13f, -0.2f}, {0.1f, 0.1f}, {0, 0.02f}));
        paint(LANTERN_GLASS);
        AT(0, 0, 0.02f) flat(outline_m, 6);
        paint(IRON);
        move(0, 0, 0.04f);
        panel(0.06f, height_m);
        AT(0, height_m * 0.47f, 0.002f)
            ROW(2, 0, height_m * 0.32f, 0) panel(width_m, 0.05f);
    }
}
