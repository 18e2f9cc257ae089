// Lamps. Their shades glow, brightest near the bulb; level/props_library.c gives the light they
// cast.
#include "props/kit/joinery.h"

static const Material GREEN_GLASS = {
    "green_glass", {0.03f, 0.25f, 0.09f}, 0.9f, {0.05f, 0.8f, 0.17f}};
static const Vec3 AWAY_FROM_BULB = {0.55f, 0.36f, 0.22f};

static void floor_lamp(void) {
    paint(WALNUT);
    LATHE(8, {0.21f, 0}, {0.21f, 0.04f}, {0.13f, 0.08f}, {0.05f, 0.12f});
    paint(BRASS);
    smooth(65);
    LATHE(6, {0.06f, 0.1f}, {0.028f, 0.17f}, {0.055f, 0.3f}, {0.02f, 0.42f}, {0.02f, 0.86f},
          {0.046f, 0.91f}, {0.02f, 0.96f}, {0.018f, 1.48f});
    AT(0, 1.72f, 0)
        TURNED(0, 0, 5) {
            LATHE(5, {0.13f, -0.012f}, {0.015f, 0.01f}, {0.03f, 0.04f}, {0, 0.08f});
            paint(BULB);
            AT(0, -0.2f, 0) ball(6, 0.06f);
            GROUP {
                paint(LAMPSHADE);
                smooth(30);
                LATHE(10, {0.32f, -0.36f}, {0.22f, -0.24f}, {0.16f, -0.12f}, {0.13f, 0});
                gradient(-0.24f, grey(1), 0, AWAY_FROM_BULB);
                LATHE(10, {0.12f, 0}, {0.17f, -0.2f}, {0.32f, -0.36f});
            }
            paint(OXBLOOD);
            AROUND_Y(10)
                AT(0, -0.355f, 0.306f) {
                    FLAT({-0.1f, 0.012f}, {-0.07f, -0.05f}, {0, -0.075f}, {0.07f, -0.05f},
                         {0.1f, 0.012f});
                    two_sided();
                }
        }
}

static void bankers_lamp(void) {
    paint(BRASS);
    GROUP {
        stretch(1.25f, 1, 1);
        LATHE(10, {0.1f, 0}, {0.1f, 0.018f}, {0.07f, 0.04f}, {0.025f, 0.05f}, {0, 0.08f});
    }
    TUBE(5, 2, {0, 0.04f, 0, 0.02f}, {0, 0.16f, -0.04f, 0.013f}, {0, 0.27f, -0.05f, 0.013f});
    MIRROR_X
        TUBE(4, 2, {0, 0.26f, -0.05f, 0.011f}, {0.16f, 0.28f, -0.04f, 0.011f},
             {0.185f, 0.38f, 0.01f, 0.015f});
    rod(3, (Vec3){0.08f, 0.36f, 0.05f}, (Vec3){0.08f, 0.22f, 0.05f}, 0.003f);
    AT(0.08f, 0.21f, 0.05f) ball(4, 0.014f);
    AT(0, 0.35f, 0.02f)
        TURNED(-14, 0, 0) {
            GROUP {
                paint(GREEN_GLASS);
                smooth(60);
                TURNED(0, 90, 0)
                    EXTRUDE(0.35f, 0.025f, {-0.105f, 0}, {0.105f, 0}, {0.085f, 0.06f},
                            {0.035f, 0.1f}, {-0.035f, 0.1f}, {-0.085f, 0.06f});
                gradient(0, grey(1), 0.1f, (Vec3){0.2f, 0.25f, 0.35f});
            }
            paint(BULB);
            AT(0, -0.006f, 0) box(0.29f, 0.02f, 0.15f, 0);
        }
}

// A bell of frosted glass that opens upward.
static void tulip_shade(float size_m) {
    GROUP {
        resize(size_m);
        paint(BRASS);
        smooth(75);
        LATHE(6, {0, -0.15f}, {0.3f, 0.1f});
        GROUP {
            paint(LAMPSHADE);
            LATHE(6, {0.25f, 0.08f}, {0.46f, 0.4f}, {0.38f, 0.75f}, {0.56f, 1});
            gradient(0.4f, grey(1), 1, AWAY_FROM_BULB);
        }
        paint(BULB);
        LATHE(6, {0.56f, 1}, {0, 0.8f});
    }
}

static void sconce(void) {
    paint(BRASS);
    AT(0, 0, 0.012f)
        EXTRUDE(0.03f, 0.01f, {0, 0}, {0.075f, 0.13f}, {0.06f, 0.27f}, {0, 0.38f}, {-0.06f, 0.27f},
                {-0.075f, 0.13f});
    AT(0, 0.19f, 0.025f) stud(0.045f);
    MIRROR_X {
        TUBE(4, 2, {0, 0.19f, 0.02f, 0.016f}, {0.07f, 0.11f, 0.1f, 0.016f},
             {0.16f, 0.14f, 0.17f, 0.014f}, {0.17f, 0.28f, 0.18f, 0.014f});
        AT(0.17f, 0.28f, 0.18f)
            TURNED(0, 0, -5) tulip_shade(0.2f);
    }
}

static void ceiling_rose(float radius_m) {
    LATHE(8, {0, -radius_m * 0.7f}, {radius_m * 0.8f, -radius_m * 0.3f}, {radius_m, 0});
}

static void pendant_lamp(void) {
    paint(BRASS);
    ceiling_rose(0.11f);
    swinging_part("shade", (Vec3){1, 0, 0.4f}, 1.5f, 2.6f);
    AT(0, -0.05f, 0) chain(0.55f, 5);
    move(0, -0.95f, 0);
    LATHE(6, {0.09f, 0.24f}, {0.05f, 0.32f}, {0, 0.37f});
    LATHE(12, {0.3f, 0}, {0.335f, -0.01f}, {0.315f, 0.035f});
    GROUP {
        paint(GREEN_GLASS);
        LATHE(12, {0.32f, 0.03f}, {0.26f, 0.14f}, {0.16f, 0.22f}, {0.06f, 0.26f});
        gradient(0, grey(0.7f), 0.24f, (Vec3){0.1f, 0.12f, 0.18f});
    }
    paint(LAMPSHADE);
    LATHE(12, {0, 0.16f}, {0.3f, 0});
    paint(BULB);
    AT(0, 0.03f, 0) ball(6, 0.075f);
}

static void crystal_drop(float length_m) {
    GROUP {
        paint(GLAZE);
        tint((Vec3){0.7f, 0.85f, 0.95f});
        smooth(0);
        LATHE(4, {0, -length_m}, {length_m * 0.24f, -length_m * 0.68f}, {0, 0});
    }
}

static void chandelier(void) {
    paint(BRASS);
    ceiling_rose(0.2f);
    swinging_part("crown", (Vec3){1, 0, 0.6f}, 2.2f, 3.4f);
    AT(0, -0.08f, 0) chain(0.66f, 4);
    move(0, -1.5f, 0);
    smooth(65);
    LATHE(8, {0, -0.26f}, {0.05f, -0.2f}, {0.18f, -0.08f}, {0.15f, 0.03f}, {0.04f, 0.12f},
          {0.09f, 0.3f}, {0.035f, 0.46f}, {0.03f, 0.64f}, {0.12f, 0.71f}, {0, 0.8f});
    AT(0, -0.24f, 0) crystal_drop(0.18f);
    AROUND_Y(6) {
        TUBE(4, 2, {0, 0, 0.12f, 0.03f}, {0, 0.06f, 0.3f, 0.026f}, {0, -0.14f, 0.55f, 0.026f},
             {0, -0.1f, 0.73f, 0.024f}, {0, 0.05f, 0.75f, 0.02f});
        AT(0, 0.05f, 0.75f) tulip_shade(0.22f);
        AT(0, -0.15f, 0.62f) crystal_drop(0.17f);
    }
    turn_y(30);
    AROUND_Y(3) {
        TUBE(4, 2, {0, 0.36f, 0.05f, 0.02f}, {0, 0.27f, 0.27f, 0.02f}, {0, 0.4f, 0.38f, 0.018f});
        AT(0, 0.4f, 0.38f) tulip_shade(0.17f);
    }
}

static void strip_light(void) {
    paint(IRON);
    MIRROR_X
        AT(0.5f, 0, 0) {
            ceiling_rose(0.05f);
            rod(3, (Vec3){0, 0, 0}, (Vec3){0, -0.3f, 0}, 0.007f);
        }
    move(0, -0.35f, 0);
    turn_z(2);
    paint(STEEL);
    TURNED(0, 90, 0)
        EXTRUDE(1.4f, 0.012f, {-0.14f, 0}, {0.14f, 0}, {0.07f, 0.09f}, {-0.07f, 0.09f});
    MIRROR_X
        AT(0.64f, -0.06f, 0) box(0.05f, 0.07f, 0.2f, 0);
    paint((Material){"tube", {0.7f, 0.8f, 0.75f}, 0.5f, {1.9f, 2.5f, 2.3f}});
    MIRROR_Z
        rod(6, (Vec3){-0.62f, -0.03f, 0.055f}, (Vec3){0.62f, -0.03f, 0.055f}, 0.027f);
}

static void candle_in_cup(float height_m) {
    LATHE(5, {0.01f, -0.03f}, {0.048f, 0.005f}, {0, 0});
    candle(height_m, 0.021f);
}

static void candelabra(void) {
    paint(SILVER);
    smooth(65);
    LATHE(8, {0.1f, 0}, {0.09f, 0.02f}, {0.02f, 0.06f}, {0.04f, 0.14f}, {0.015f, 0.2f},
          {0.013f, 0.37f});
    AT(0, 0.37f, 0) candle_in_cup(0.17f);
    MIRROR_X {
        TUBE(4, 2, {0, 0.26f, 0, 0.012f}, {0.08f, 0.2f, 0, 0.012f}, {0.16f, 0.22f, 0, 0.012f},
             {0.17f, 0.3f, 0, 0.012f});
        AT(0.17f, 0.31f, 0) candle_in_cup(copy_index() ? 0.14f : 0.09f);
    }
}

int main(void) {
    BAKE(floor_lamp, ON_FLOOR);
    BAKE(bankers_lamp, ON_FLOOR);
    BAKE(sconce, ON_WALL);
    BAKE(pendant_lamp, IN_AIR);
    BAKE(chandelier, IN_AIR);
    BAKE(strip_light, IN_AIR);
    BAKE(candelabra, ON_FLOOR);
}
