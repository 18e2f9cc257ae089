// Palms, smaller plants, and what lives in the shallows.
#include "props/kit/boulder.h"
#include "props/kit/seaside.h"

static const Material PALM_BARK = {"palm_bark", {0.42f, 0.29f, 0.17f}, 0.1f};
static const Material FROND = {"frond", {0.13f, 0.36f, 0.12f}, 0.3f};

// The midrib of a leaf: an arc that leaves the origin `rise_deg` above +z and droops.
typedef struct {
    float length_m, rise_deg, droop_deg;
} Midrib;

static Vec3 midrib_point(Midrib rib, float t) {
    float start_rad = rib.rise_deg * RAD_PER_DEG, droop_rad = rib.droop_deg * RAD_PER_DEG;
    float radius_m = rib.length_m / droop_rad, angle_rad = start_rad - droop_rad * t;
    return (Vec3){0, radius_m * (cosf(angle_rad) - cosf(start_rad)),
                  radius_m * (sinf(start_rad) - sinf(angle_rad))};
}

// Leaflets hang from both sides of the midrib, with a notch between each two.
static void frond(Midrib rib, float half_width_m, int leaflets) {
    MIRROR_X {
        for (int i = 0; i < leaflets; i++) {
            float from = lerp(0.08f, 1, (float)i / leaflets), step = 0.92f / leaflets;
            float width_m = half_width_m * sinf(lerp(0.7f, 2.95f, from));
            Vec3 out_m = {width_m, -width_m * random_between(0.35f, 0.7f), 0};
            Vec3 corners_m[] = {
                midrib_point(rib, from), midrib_point(rib, from + step),
                vec3_add_scaled(midrib_point(rib, from + step * 0.85f), out_m, 0.8f),
                vec3_add(midrib_point(rib, from + step * 1.5f), out_m)};
            tint(vec3_lerp((Vec3){0.7f, 0.8f, 0.9f}, (Vec3){1.7f, 1.35f, 0.9f}, from));
            patch(1, 1, (const Vec3[]){corners_m[0], corners_m[1], corners_m[2], corners_m[3]});
        }
        two_sided();
    }
}

// Three whorls of fronds. Each sways as one part, since every part is drawn separately.
static void palm_crown(void) {
    paint(PALM_BARK);
    shade(0.6f);
    AROUND_Y(3)
        AT(0, -0.25f, 0.21f) blob(2, (Vec3){0.16f, 0.19f, 0.16f}, 0.05f);
    paint(FROND);
    for (int whorl = 0; whorl < 3; whorl++)
        TURNED(0, whorl * 40, 0) {
            swinging_part("fronds", whorl == 1 ? Z_AXIS : X_AXIS, 3.5f, 3.1f + 0.7f * whorl);
            AROUND_Y(5 - whorl) {
                askew(9);
                Midrib rib = {2.7f - 0.1f * whorl * whorl, 14 + 29 * whorl, 88 - 6 * whorl};
                frond(rib, 0.62f, 7);
            }
        }
}

// `straighten` is 1 for a trunk that starts aslant and curves upright, and -1 for the opposite.
static void palm_tree(float height_m, float lean_m, float straighten) {
    enum { SEGMENTS = 11 };
    swinging_part("trunk", X_AXIS, 0.9f, 4 + height_m * 0.3f);
    paint(PALM_BARK);
    span(1);
    Vec3 from_m = {0, -FOOTING_M, 0};
    for (int i = 1; i <= SEGMENTS; i++) {
        float t = (i - 0.5f) / (SEGMENTS - 0.5f);
        Vec3 to_m = {0, height_m * t, lean_m * (t + 0.7f * straighten * t * (1 - t))};
        float radius_m = 0.15f + 0.16f * (1 - t) * (1 - t);
        GROUP {
            float length_m = aim(from_m, to_m);
            float foot_m = radius_m * (i == 1 ? 1.4f : 0.86f);
            LATHE(7, {foot_m, -0.06f}, {radius_m * 1.1f, length_m},
                  {radius_m * 0.6f, length_m + 0.04f});
            gradient(0, grey(0.7f), length_m, grey(1.2f));
        }
        from_m = to_m;
    }
    move(from_m.x, from_m.y, from_m.z);
    turn_x(lean_m * 3);
    palm_crown();
}

static void palm(void) { palm_tree(5.6f, 0.9f, -1); }
static void palm_leaning(void) { palm_tree(4.3f, 2.8f, -0.5f); }

static void twin_palms(void) {
    MIRROR_X
        AT(-1.35f, 0, copy_index() ? 0.2f : -0.2f)
            TURNED(0, 90, 0) palm_tree(5.9f, 3.7f, 0.25f);
}

static void blade(Midrib rib, float half_width_m) {
    enum { ROWS = 3 };
    Vec3 points_m[2 * (ROWS + 1)];
    for (int i = 0; i < 2 * (ROWS + 1); i++) {
        int row = i / 2;
        float t = (float)row / ROWS;
        points_m[i] = midrib_point(rib, t);
        points_m[i].x = (i % 2 ? 1 : -1) * half_width_m * (1 - t * t * t);
    }
    GROUP {
        patch(1, ROWS, points_m);
        two_sided();
    }
}

static void dune_grass(void) {
    swinging_part("tuft", X_AXIS, 6, 2.7f);
    paint(FROND);
    AROUND_Y(20)
        AT(0, -0.12f, random_between(0.02f, 0.22f)) {
            float length_m = random_between(0.6f, 1.1f);
            turn_y(random_between(-40, 40));
            blade((Midrib){length_m, 88, random_between(25, 85)}, 0.028f);
        }
    gradient(0, grey(0.9f), 0.7f, (Vec3){4, 1.5f, 2});
}

static void hibiscus(void) {
    paint(MATT);
    tint((Vec3){0.8f, 0.16f, 0.25f});
    AROUND_Z(5)
        TURNED(25, 0, 0) {
            FLAT({0, 0}, {0.06f, 0.09f}, {0, 0.135f}, {-0.06f, 0.09f});
            two_sided();
        }
    tint(MARIGOLD);
    rod(3, (Vec3){0, 0, 0}, (Vec3){0, 0, 0.09f}, 0.014f);
}

static void bush(void) {
    paint(FROND);
    move(0, -0.1f, 0);
    for (int whorl = 0; whorl < 3; whorl++)
        TURNED(0, whorl * 25, 0) {
            if (whorl == 1) swinging_part("leaves", X_AXIS, 3, 3.3f);
            AROUND_Y(6 - whorl) {
                askew(6);
                frond((Midrib){1.2f + 0.18f * whorl, 56 + 17 * whorl, 95 - 12 * whorl}, 0.27f, 4);
            }
        }
    AROUND_Y(3) {
        Vec3 top_m = {0.1f, 0.8f + 0.17f * copy_index(), 0.55f - 0.12f * copy_index()};
        rod(3, (Vec3){0, 0, 0}, top_m, 0.012f);
        AT(top_m.x, top_m.y, top_m.z)
            TURNED(-35, 0, 0) hibiscus();
    }
}

static void starfish(void) {
    paint(MATT);
    AROUND_Y(5) {
        tint((Vec3){0.75f, 0.22f, 0.09f});
        float curl_m = random_between(-0.06f, 0.06f);
        stretch(1, 0.7f, 1);
        TUBE(5, 1, {0, 0.04f, -0.02f, 0.075f}, {0, 0.025f, 0.09f, 0.055f},
             {curl_m / 3, 0.02f, 0.18f, 0.036f}, {curl_m, 0.04f, 0.25f, 0.012f});
        tint(IVORY);
        for (int spot = 0; spot < 3; spot++)
            AT(curl_m *spot / 8, 0.092f - 0.02f * spot, 0.045f + 0.055f * spot)
                cone(4, 0.015f, 0, 0.025f);
    }
}

static void coral_branch(float length_m, float radius_m, int forks) {
    TUBE(5, 1, {0, -radius_m, 0, radius_m}, {0, length_m, 0, radius_m * 0.8f});
    if (forks == 0) return;
    AT(0, length_m * 0.92f, 0)
        TURNED(0, 70, 0)
            AROUND_Y(2) {
                turn_x(random_between(22, 42));
                coral_branch(length_m * random_between(0.65f, 0.95f), radius_m * 0.78f, forks - 1);
            }
}

static void coral(void) {
    paint(SEA_ROCK);
    AT(0, -0.1f, 0) boulder(9, (Vec3){0.42f, 0.26f, 0.38f});
    AROUND_Y(2)
        AT(0.05f, 0.05f, 0.07f)
            TURNED(18, 0, 0) {
                paint(MATT);
                coral_branch(0.3f, 0.065f, 3);
                gradient(0, (Vec3){0.5f, 0.08f, 0.14f}, 0.8f, (Vec3){0.9f, 0.45f, 0.4f});
            }
    paint(OCHRE);
    AT(0.28f, 0, 0.12f)
        AROUND_Y(3)
            TURNED(16, 0, 0) {
                resize(1 - 0.2f * copy_index());
                LATHE(6, {0.03f, 0}, {0.07f, 0.3f}, {0.05f, 0.36f}, {0, 0.24f});
            }
}

int main(void) {
    BAKE(palm, ON_FLOOR);
    BAKE(palm_leaning, ON_FLOOR);
    BAKE(twin_palms, ON_FLOOR);
    BAKE(dune_grass, ON_FLOOR);
    BAKE(bush, ON_FLOOR);
    BAKE(starfish, ON_FLOOR);
    BAKE(coral, ON_FLOOR);
}
