// Instruments of brass, which the founder collected.
#include "props/kit/joinery.h"

#define GLOBE_RADIUS_M 0.36f

static Vec3 on_globe(Vec2 at_deg, float radius_m) {
    float east_rad = at_deg.x * RAD_PER_DEG, north_rad = at_deg.y * RAD_PER_DEG;
    return vec3_scale(
        (Vec3){sinf(east_rad) * cosf(north_rad), sinf(north_rad), cosf(east_rad) * cosf(north_rad)},
        radius_m);
}

// A low hill with a ragged coast, wrapped on to the globe.
static void continent(Vec2 centre_deg, Vec2 radii_deg) {
    enum { CAPES = 14, STRIDE = CAPES + 1 };
    Vec3 points_m[3 * STRIDE];
    for (int i = 0; i < CAPES; i++) {
        float angle_rad = TAU * (float)i / CAPES, reach = random_between(0.7f, 1.2f);
        Vec2 out_deg = {radii_deg.x * reach * cosf(angle_rad),
                        radii_deg.y * reach * sinf(angle_rad)};
        for (int row = 0; row < 3; row++)
            points_m[row * STRIDE + i] =
                on_globe(vec2_add_scaled(centre_deg, out_deg, 1 - (float)row / 2),
                         GLOBE_RADIUS_M + (row ? 0.02f : 0.007f));
    }
    for (int row = 0; row < 3; row++) points_m[row * STRIDE + CAPES] = points_m[row * STRIDE];
    patch(CAPES, 2, points_m);
}

static void tripod_foot(float reach_m, float height_m) {
    AROUND_Y(3)
        TUBE(4, 2, {0, height_m, 0.02f, 0.05f}, {0, height_m * 0.85f, reach_m * 0.5f, 0.045f},
             {0, 0.07f, reach_m * 0.78f, 0.034f}, {0, 0.035f, reach_m, 0.045f});
}

static void globe(void) {
    paint(MAHOGANY);
    tripod_foot(0.44f, 0.26f);
    smooth(65);
    LATHE(6, {0, 0.14f}, {0.1f, 0.24f}, {0.05f, 0.33f}, {0.09f, 0.42f}, {0.04f, 0.53f});
    move(0, 0.93f, 0);
    turn_z(-23);
    paint(BRASS);
    Vec2 meridian_m[11];
    arc(meridian_m, 11, (Vec2){0, 0}, (Vec2){0.4f, 0.4f}, -96, 96);
    smooth(40);
    moulding(
        false, meridian_m, 11,
        POINTS({0.05f, -0.015f}, {0.05f, 0.015f}, {0, 0.015f}, {0, -0.015f}, {0.05f, -0.015f}));
    AROUND_Z(2) LATHE(5, {0.02f, 0.35f}, {0.055f, 0.43f}, {0, 0.51f});

    driven_part("spin", Y_AXIS, 360);
    spinning_part("earth", Y_AXIS, 24);
    paint(TEAL);
    tint((Vec3){1.2f, 1, 1.3f});
    ball(14, GLOBE_RADIUS_M);
    paint(OCHRE);
    continent((Vec2){-15, 32}, (Vec2){42, 27});
    continent((Vec2){130, 25}, (Vec2){45, 32});
    continent((Vec2){230, -10}, (Vec2){26, 44});
    paint(PINE);
    continent((Vec2){25, -25}, (Vec2){24, 33});
    continent((Vec2){150, -35}, (Vec2){28, 17});
    continent((Vec2){-55, -22}, (Vec2){14, 12});
}

static void cog(int teeth, float radius_m) {
    cone(teeth, radius_m, radius_m, 0.03f);
    AROUND_Y(teeth)
        AT(0, 0, radius_m) box(radius_m * 2.6f / (float)teeth, 0.028f, 0.07f, 0);
}

typedef struct {
    Vec3 colour;
    float orbit_m, radius_m, year_s, start_deg;
    bool ringed;
} Planet;

static void planet_on_arm(const Planet *planet, float drop_m) {
    turn_y(planet->start_deg);
    driven_part("wound", Y_AXIS, 360 * roundf(24 / planet->year_s));
    spinning_part("planet", Y_AXIS, planet->year_s);
    float out_m = planet->orbit_m;
    TUBE(4, 1, {0, -drop_m, 0, 0.016f}, {0, -drop_m, out_m - 0.06f, 0.014f},
         {0, 0.06f - drop_m, out_m, 0.013f}, {0, 0, out_m, 0.011f});
    AT(0, -drop_m - 0.022f, 0) cone(6, 0.06f, 0.06f, 0.044f);
    move(0, 0, out_m);
    if (planet->ringed)
        TURNED(22, 0, 10) {
            LATHE(12, {planet->radius_m * 1.8f, 0}, {planet->radius_m * 1.3f, 0});
            two_sided();
        }
    paint(GLAZE);
    tint(planet->colour);
    ball(8, planet->radius_m);
}

// A dial of stars on six columns, with the clockwork in view between them. Its top is 0.91 m up.
static void orrery_base(void) {
    smooth(30);
    paint(MARBLE);
    LATHE(12, {0.76f, 0}, {0.76f, 0.07f}, {0.7f, 0.07f}, {0.7f, 0.13f}, {0, 0.13f});
    paint(MAHOGANY);
    LATHE(12, {0, 0.76f}, {0.68f, 0.76f}, {0.76f, 0.8f}, {0.76f, 0.91f}, {0.68f, 0.91f});
    paint(INK_BLUE);
    LATHE(12, {0.68f, 0.91f}, {0, 0.91f});
    paint(BRASS);
    AROUND_Y(12) {
        AT(0, 0.914f, 0.55f)
            TURNED(-90, 0, 0) flat_star(4, 0.065f, 0.025f);
        AT(0, 0.855f, 0.765f) flat_star(copy_index() % 2 ? 4 : 5, 0.045f, 0.018f);
    }
    smooth(65);
    AROUND_Y(6)
        AT(0, 0.13f, 0.58f)
            LATHE(6, {0.075f, 0}, {0.075f, 0.04f}, {0.04f, 0.08f}, {0.034f, 0.55f}, {0.07f, 0.63f});
    AT(0, 0.13f, 0) cone(6, 0.05f, 0.05f, 0.63f);
    smooth(30);
    AT(0, 0.26f, 0) {
        spinning_part("great_wheel", Y_AXIS, 20);
        cog(14, 0.4f);
    }
    paint(COPPER);
    AROUND_Y(3)
        AT(0, 0.52f, 0.3f)
            TURNED(90, 0, 0) {
                spinning_part("pinion", Y_AXIS, 9);
                cog(8, 0.19f);
            }
    paint(BRASS);
}

static void orrery(void) {
    static const Planet PLANETS[] = {{{0.6f, 0.14f, 0.06f}, 0.28f, 0.05f, 7, 60},
                                     {{0.08f, 0.3f, 0.55f}, 0.42f, 0.07f, 13, 250},
                                     {{0.25f, 0.5f, 0.3f}, 0.56f, 0.06f, 21, 150},
                                     {{0.7f, 0.5f, 0.25f}, 0.74f, 0.1f, 34, -40, true}};
    orrery_base();
    AT(0, 0.92f, 0) {
        spinning_part("wheel", Y_AXIS, 30);
        cog(12, 0.3f);
    }
    smooth(65);
    LATHE(6, {0.14f, 0.94f}, {0.04f, 1.04f}, {0.025f, 1.62f});
    move(0, 1.7f, 0);
    for (size_t i = 0; i < COUNT_OF(PLANETS); i++)
        GROUP
            planet_on_arm(&PLANETS[i], 0.28f + 0.1f * (float)i);
    paint((Material){"sun", GOLD.colour, 0.5f, {2.2f, 1.1f, 0.22f}});
    ball(10, 0.16f);
    AROUND_Y(4) flat_star(10, 0.215f, 0.15f);
}

// The sun is a mirror on both faces, in a wreath of rays.
static void sun_mirror(float radius_m) {
    paint(GOLD);
    TURNED(90, 0, 0) ring(20, 5, radius_m, 0.05f);
    AROUND_Y(2) {
        paint((Material){"moon_silvering", {0.12f, 0.18f, 0.26f}, 1, {0.1f, 0.17f, 0.3f}});
        AT(0, 0, 0.012f) disc(20, radius_m);
        paint((Material){"moon_streak", {0.8f, 0.9f, 1}, 1, {0.25f, 0.36f, 0.5f}});
        AT(0, 0, 0.02f) {
            resize(radius_m);
            FLAT({-0.8f, -0.25f}, {-0.65f, -0.5f}, {0.5f, 0.68f}, {0.2f, 0.8f});
        }
    }
    paint((Material){"moon_rays", GOLD.colour, 0.6f, {0.55f, 0.3f, 0.06f}});
    AROUND_Z(16)
        AT(0, radius_m + 0.03f, 0) cone(4, 0.09f, 0, copy_index() % 2 ? 0.2f : 0.36f);
}

// It hangs from an arm that arches over the sun. `year_s` gears it to the mirror as well.
static void planet_overhead(const Planet *planet, const char *paint_name, float rise_m) {
    turn_y(planet->start_deg);
    driven_part("geared", Y_AXIS, 360 * roundf(240 / planet->year_s - 1));
    spinning_part("planet", Y_AXIS, planet->year_s);
    float out_m = planet->orbit_m, drop_m = 0.1f * out_m;
    paint(BRASS);
    AT(0, rise_m - 0.05f, 0) cone(8, 0.13f, 0.13f, 0.1f);
    TUBE(5, 4, {0, rise_m, 0, 0.045f}, {0, rise_m + 0.12f * out_m, 0.55f * out_m, 0.035f},
         {0, rise_m, 0.92f * out_m, 0.03f}, {0, -drop_m, out_m, 0.022f});
    AT(0, rise_m, -0.45f) ball(6, 0.1f);
    rod(4, (Vec3){0, rise_m, 0}, (Vec3){0, rise_m, -0.45f}, 0.03f);
    move(0, -drop_m, out_m);
    TURNED(planet->ringed ? 24 : 0, 0, 12) {
        if (planet->ringed) {
            LATHE(16, {planet->radius_m * 1.9f, 0}, {planet->radius_m * 1.3f, 0});
            two_sided();
        } else {
            ring(12, 3, planet->radius_m, 0.018f);
        }
    }
    paint((Material){paint_name, planet->colour, 0.7f, vec3_scale(planet->colour, 0.3f)});
    ball(12, planet->radius_m);
}

// A mirror's model, for an elevation of 1.9 m over an `orrery_pedestal`.
static void great_orrery(void) {
    static const Planet PLANETS[] = {{{0.5f, 0.45f, 0.4f}, 1.7f, 0.17f, 60, 60},
                                     {{0.08f, 0.3f, 0.6f}, 2.4f, 0.27f, 80, 250},
                                     {{0.65f, 0.14f, 0.06f}, 3.1f, 0.23f, 110, 130},
                                     {{0.25f, 0.55f, 0.35f}, 3.9f, 0.38f, 150, 100},
                                     {{0.75f, 0.5f, 0.22f}, 4.9f, 0.45f, 200, -75, true}};
    // Paints whose names begin so glow whether or not a beam is on it.
    static const char *const PAINTS[] = {"moon_grey", "moon_blue", "moon_red", "moon_green",
                                         "moon_ochre"};
    driven_part("shaft", Y_AXIS, 360);
    paint(BRASS);
    smooth(40);
    AT(0, -0.72f, 0) {
        ring(16, 4, 0.74f, 0.028f);
        AROUND_Y(8) {
            rod(4, (Vec3){0, 0, 0}, (Vec3){0, 0, 0.78f}, 0.022f);
            AT(0, 0, 0.82f) ball(6, 0.05f);
        }
    }
    LATHE(8, {0.2f, -0.86f}, {0.2f, -0.7f}, {0.07f, -0.6f}, {0.06f, 0.1f}, {0.13f, 0.2f},
          {0, 0.26f});
    AT(0, 1.3f, 0) {
        TURNED(90, 0, 0) ring(24, 4, 1.1f, 0.04f);
        sun_mirror(0.66f);
    }
    move(0, 2.4f, 0);
    LATHE(6, {0.12f, 0}, {0.05f, 0.1f}, {0.05f, 1}, {0.12f, 1.1f}, {0, 1.5f});
    for (size_t i = 0; i < COUNT_OF(PLANETS); i++)
        GROUP
            planet_overhead(&PLANETS[i], PAINTS[i], 0.2f + 0.17f * (float)i);
}

static void orrery_pedestal(void) {
    paint(BRASS);
    for (int orbit = 0; orbit < 3; orbit++) {
        float radius_m = 1.7f + 1.2f * (float)orbit;
        LATHE(32, {radius_m + 0.04f, 0.012f}, {radius_m - 0.04f, 0.012f});
    }
    AROUND_Y(8)
        AT(0, 0.014f, 0)
            TURNED(-90, 0, 0)
                FLAT({-0.22f, 1.1f}, {0, 0.8f}, {0.22f, 1.1f}, {0, copy_index() % 2 ? 2.2f : 3.6f});
    resize(1.12f);
    orrery_base();
}

static void telescope(void) {
    AROUND_Y(3) {
        paint(OAK);
        TUBE(4, 2, {0, 0.06f, 0.42f, 0.028f}, {0, 1.2f, 0.06f, 0.048f});
        paint(BRASS);
        TUBE(4, 1, {0, 0, 0.44f, 0.016f}, {0, 0.14f, 0.395f, 0.04f});
        rod(3, (Vec3){0, 0.6f, 0}, (Vec3){0, 0.55f, 0.26f}, 0.013f);
    }
    paint(BRASS);
    LATHE(6, {0, 1.1f}, {0.12f, 1.15f}, {0.12f, 1.21f}, {0.04f, 1.25f}, {0.04f, 1.36f});
    driven_part("mount", Y_AXIS, 360);
    AT(0.05f, 1.34f, 0)
        TURNED(0, 0, 90) cylinder(8, 0.085f, 0.1f, 0.014f);
    AT(0, 1.47f, 0)
        TURNED(64, 0, 0) {
            smooth(40);
            LATHE(10, {0, -0.7f}, {0.042f, -0.7f}, {0.028f, -0.64f}, {0.028f, -0.54f},
                  {0.055f, -0.52f}, {0.055f, -0.34f}, {0.09f, -0.32f}, {0.09f, -0.26f},
                  {0.07f, -0.25f});
            LATHE(10, {0.09f, 0.4f}, {0.125f, 0.42f}, {0.135f, 0.62f}, {0.11f, 0.62f},
                  {0.1f, 0.57f});
            AT(0, 0, -0.125f) {
                rod(6, (Vec3){0, -0.22f, 0}, (Vec3){0, 0.1f, -0.01f}, 0.025f);
                rod(4, (Vec3){0, -0.05f, 0}, (Vec3){0, -0.05f, 0.06f}, 0.015f);
            }
            paint(OXBLOOD);
            LATHE(10, {0.078f, -0.26f}, {0.105f, 0.42f});
            paint(GLAZE);
            tint((Vec3){0.25f, 0.5f, 0.75f});
            LATHE(10, {0.102f, 0.57f}, {0, 0.6f});
        }
}

int main(void) {
    BAKE(globe, ON_FLOOR);
    BAKE(orrery, ON_FLOOR);
    BAKE(great_orrery, IN_AIR);
    BAKE(orrery_pedestal, ON_FLOOR);
    BAKE(telescope, ON_FLOOR);
}
