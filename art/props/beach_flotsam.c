// What the tide leaves behind.
#include "props/kit/seaside.h"

static const Material BLEACHED = {"bleached", {0.4f, 0.35f, 0.3f}, 0.05f};
static const Material KELP = {"kelp", {0.12f, 0.22f, 0.06f}, 0.7f};

enum { LOG_RIDGES = 7, LOG_RINGS = 7 };
#define LOG_LENGTH_M 2.1f

// Along y. The grain stands out in ridges that wind round the log and end in splinters. The first
// two rings turn back inside it, to make the wide end hollow.
static Vec3 log_point(int column, int ring) {
    static const float RADII_M[LOG_RINGS] = {0.27f, 0.21f, 0.19f, 0.2f, 0.16f, 0.14f, 0.11f};
    float t = max_int(ring - 2, 0) / (LOG_RINGS - 1.0f), ridge = column % 2;
    float radius_m = ring < 2 ? 0.19f * ring : RADII_M[ring - 2] * lerp(0.84f, 1.06f, ridge);
    float splinter_m = ridge * (0.14f + 0.1f * sinf(2.4f * (column % (2 * LOG_RIDGES))));
    float y_m = ring == 0 ? 0.4f : LOG_LENGTH_M * t;
    if (ring == 1 || ring == 2) y_m -= splinter_m;
    if (t == 1) y_m += splinter_m;
    float angle_rad = TAU * column / (2 * LOG_RIDGES) + 1.5f * t;
    return (Vec3){radius_m * sinf(angle_rad), y_m, radius_m * cosf(angle_rad)};
}

static Vec3 dark_in_the_grain(Vec3 at_m) {
    float angle_rad = atan2f(at_m.x, at_m.z) - 1.5f * saturate(at_m.y / LOG_LENGTH_M);
    return vec3_lerp(grey(1.25f), (Vec3){0.42f, 0.36f, 0.33f},
                     0.5f + 0.5f * cosf(LOG_RIDGES * angle_rad));
}

static Vec3 bowed(Vec3 at_m) {
    return vec3_add(at_m, (Vec3){0.05f * sinf(2.6f * at_m.y), 0, 0.09f * sinf(3.4f * at_m.y)});
}

static void barnacles(int count) {
    paint(BONE);
    for (int i = 0; i < count; i++)
        TURNED(0, 137 * i, 0)
            AT(0.035f + 0.018f * i, 0, 0) {
                resize(random_between(0.7f, 1.2f));
                LATHE(4, {0.04f, -0.05f}, {0.02f, 0.035f}, {0, 0.015f});
            }
}

static void driftwood(void) {
    hinged_part("rolled", (Vec3){0, 0.1f, -0.08f}, X_AXIS, -62);
    GROUP {
        paint(BLEACHED);
        AT(-1.05f, 0.15f, 0)
            TURNED(0, 0, -90) {
                enum { COLUMNS = 2 * LOG_RIDGES, ROWS = LOG_RINGS + 2 };
                Vec3 points_m[ROWS + 1][COLUMNS + 1];
                for (int ring = 0; ring <= ROWS; ring++)
                    for (int column = 0; column <= COLUMNS; column++)
                        points_m[ring][column] =
                            ring < ROWS ? log_point(column, ring) : (Vec3){0, LOG_LENGTH_M, 0};
                smooth(35);
                patch(COLUMNS, ROWS, (const Vec3 *)points_m);
                stain(dark_in_the_grain);
                warp(bowed);
            }
        smooth(40);
        TUBE(5, 2, {0.1f, 0.18f, -0.04f, 0.11f}, {0.3f, 0.44f, -0.12f, 0.065f},
             {0.56f, 0.54f, -0.08f, 0.05f}, {0.74f, 0.76f, -0.14f, 0.02f});
        TUBE(4, 1, {0.3f, 0.43f, -0.12f, 0.05f}, {0.22f, 0.6f, -0.18f, 0.035f},
             {0.27f, 0.74f, -0.2f, 0.014f});
        TUBE(5, 1, {-0.45f, 0.18f, 0.08f, 0.1f}, {-0.36f, 0.33f, 0.28f, 0.06f});
        gradient(0, WEED_STAIN, 0.16f, grey(1));
    }
    AT(-0.72f, 0.32f, 0.11f) barnacles(4);
}

// A ruffled ribbon along +z, which comes down off the heap and lies on the sand.
static Vec3 kelp_point(float u, float v) {
    float across_m = (u - 0.5f) * (0.025f + 0.15f * sinf(v * v * PI)) * (v < 1);
    float heap_m = 0.12f * smoothstep(0.6f, 0.1f, v);
    return (Vec3){0.07f * sinf(v * 7) - across_m, 0.03f + heap_m + 0.3f * across_m * sinf(v * 17),
                  0.85f * v};
}

// A heap of wrack, whose ribbons the backwash has combed one way.
static void seaweed(void) {
    enum { RIBBONS = 9 };
    move(0, 0, -0.25f);
    paint(KELP);
    tint((Vec3){0.8f, 0.55f, 0.6f});
    AT(0, 0.02f, 0.1f) blob(2, (Vec3){0.24f, 0.12f, 0.26f}, 0.25f);
    smooth(80);
    for (int i = 0; i < RIBBONS; i++) {
        float fan = 2.0f * i / (RIBBONS - 1) - 1;
        TURNED(0, 50 * fan + 60 * fan * fan * fan, 0) {
            float length = random_between(0.8f, 1.1f) - 0.35f * fan * fan;
            stretch(i % 2 ? 1 : -1, 1 + 0.25f * (i % 3), length);
            tint(i % 3 ? grey(1) : (Vec3){2.2f, 0.6f, 0.9f});
            surface(1, 8, kelp_point);
            gradient(0.16f, grey(0.7f), 0.02f, (Vec3){1.7f, 1.35f, 1});
        }
    }
    tint((Vec3){3.2f, 1.5f, 1});
    AT(0, 0.15f, 0.08f)
        AROUND_Y(5)
            AT(0, 0.008f * copy_index(), 0.06f + 0.022f * copy_index())
                blob(1, (Vec3){0.035f, 0.035f, 0.05f}, 0);
}

int main(void) {
    BAKE(driftwood, ON_FLOOR);
    BAKE(seaweed, IN_AIR);
}
