// What the shovel turns up: plunder, junk, and one secret.
#include "props/kit/joinery.h"
#include "props/kit/metaballs.h"
#include "props/kit/seaside.h"

static void coins(void) {
    AT(-0.04f, 0, -0.05f) { // the purse that they spill from
        paint(MATT);
        tint(MAGENTA);
        GROUP {
            LATHE(10, {0, 0}, {0.13f, 0.01f}, {0.18f, 0.1f}, {0.15f, 0.21f}, {0.075f, 0.28f},
                  {0.14f, 0.36f}, {0, 0.33f});
            crook(0.018f, 0.08f);
        }
        AT(0, 0.27f, 0) lashing(0.075f, 1);
        AROUND_Y(3)
            AT(0, 0.365f, 0.045f)
                TURNED(40, 0, 0) gold_coin(0.055f);
    }
    for (int coin = 0; coin < 7; coin++)
        AT(coin < 5 ? 0.17f : -0.14f, 0.02f * (coin % 5), coin < 5 ? 0.1f : 0.16f) {
            move(random_between(-0.012f, 0.012f), 0, 0);
            gold_coin(0.07f);
        }
    AT(0.02f, 0.09f, 0.17f) {
        spinning_part("coin", Y_AXIS, 1.8f);
        paint(GOLD);
        shade(1.3f);
        MIRROR_Z
            AT(0, 0, 0.013f) star(5, 0.06f, 0.012f);
        turn_x(90);
        move(0, -0.012f, 0);
        gold_coin(0.092f);
    }
}

static void goblet(void) {
    paint(GOLD);
    smooth(40);
    LATHE(10, {0, 0}, {0.13f, 0}, {0.125f, 0.025f}, {0.04f, 0.06f}, {0.025f, 0.11f},
          {0.055f, 0.145f}, {0.025f, 0.18f}, {0.05f, 0.22f}, {0.125f, 0.28f}, {0.14f, 0.42f},
          {0.16f, 0.45f}, {0.135f, 0.45f}, {0.11f, 0.31f}, {0, 0.27f});
    AROUND_Y(5)
        AT(0, 0.35f, 0.128f) cut_gem(copy_index() % 2 ? EMERALD : SCARLET, 0.043f);
    MIRROR_X
        TUBE(4, 2, {0.135f, 0.4f, 0, 0.016f}, {0.215f, 0.4f, 0, 0.018f}, {0.205f, 0.3f, 0, 0.016f},
             {0.09f, 0.25f, 0, 0.012f});
}

// Half a scallop: a ribbed fan that spreads along +z from its hinge, dished downward.
static Vec3 scallop_point(float u, float v) {
    float angle_rad = (u - 0.5f) * 2.5f, ridge = cosf(u * 7 * TAU);
    float reach_m = v * (0.2f + 0.16f * cosf(angle_rad) - 0.012f * ridge);
    return (Vec3){-reach_m * sinf(angle_rad),
                  (-0.08f * cosf(angle_rad) + 0.008f * ridge) * sinf(v * 2.9f),
                  reach_m * cosf(angle_rad)};
}

static Vec3 scallop_back_point(float u, float v) { return scallop_point(1 - u, v); }

static void scallop(void) {
    GROUP {
        paint(GLAZE);
        tint((Vec3){0.9f, 0.5f, 0.58f});
        smooth(25);
        surface(14, 3, scallop_point);
    }
    GROUP {
        paint(GLAZE);
        tint(TURQUOISE);
        smooth(25);
        surface(14, 3, scallop_back_point);
        AT(0, -0.025f, 0.02f) box(0.15f, 0.025f, 0.06f, 0);
    }
}

static void pearl(void) {
    static const Material PEARL = {"pearl", {0.85f, 0.82f, 0.85f}, 1, {0.3f, 0.28f, 0.34f}};
    move(0, 0.085f, -0.17f);
    scallop();
    paint(PEARL);
    AT(0, 0.02f, 0.19f) ball(12, 0.085f);
    swinging_part("lid", X_AXIS, 14, 2.8f);
    turn_x(-68);
    stretch(1, -1, 1);
    scallop();
}

static const Material BRIGHT_GLASS = {"bright_glass", {0.3f, 0.65f, 0.85f}, 1, {0.1f, 0.3f, 0.45f}};

static void spyglass(void) {
    move(-0.03f, 0.17f, 0);
    turn_z(-62);
    smooth(35);
    paint(MATT);
    tint(SCARLET);
    LATHE(10, {0.062f, 0.03f}, {0.072f, 0.23f});
    paint(GOLD);
    LATHE(10, {0.07f, 0.22f}, {0.086f, 0.235f}, {0.09f, 0.29f}, {0.072f, 0.29f}, {0.07f, 0.27f});
    LATHE(10, {0.05f, 0}, {0.07f, 0.005f}, {0.07f, 0.04f}, {0.06f, 0.045f});
    LATHE(10, {0.036f, -0.13f}, {0.056f, -0.125f}, {0.056f, -0.1f}, {0.047f, -0.095f}, {0.05f, 0});
    LATHE(10, {0.02f, -0.25f}, {0.02f, -0.265f}, {0.044f, -0.26f}, {0.044f, -0.235f},
          {0.033f, -0.225f}, {0.036f, -0.13f});
    paint(BRIGHT_GLASS);
    LATHE(10, {0.072f, 0.272f}, {0.04f, 0.29f}, {0, 0.295f});
    LATHE(10, {0, -0.255f}, {0.022f, -0.255f});
}

static void compass(void) {
    move(0, 0.12f, 0.06f);
    turn_x(42);
    smooth(35);
    paint(GOLD);
    LATHE(14, {0, -0.03f}, {0.15f, -0.03f}, {0.175f, 0}, {0.17f, 0.04f}, {0.145f, 0.04f},
          {0.14f, 0.015f});
    AT(0, 0.01f, 0.205f) ring(8, 3, 0.04f, 0.012f);
    AT(0, 0.018f, 0)
        TURNED(-90, 0, 0) {
            paint(MATT);
            tint(IVORY);
            disc(14, 0.145f);
            tint(COBALT);
            AT(0, 0, 0.002f) star(4, 0.135f, 0.008f);
            tint(MARIGOLD);
            AT(0, 0, 0.001f)
                TURNED(0, 0, 45) star(4, 0.1f, 0.004f);
            swinging_part("needle", Z_AXIS, 55, 1.9f);
            AROUND_Z(2)
                AT(0, 0, 0.018f) {
                    tint(copy_index() ? IVORY : SCARLET);
                    EXTRUDE(0.01f, 0, {-0.024f, 0}, {0.024f, 0}, {0, 0.12f});
                }
        }
    move(0, 0.04f, -0.17f);
    swinging_part("lid", X_AXIS, 9, 3);
    turn_x(-122);
    move(0, 0, 0.17f);
    LATHE(14, {0.14f, 0.012f}, {0.15f, 0}, {0.172f, 0}, {0.14f, 0.035f}, {0, 0.05f});
    paint(GLAZE);
    tint(COBALT);
    LATHE(14, {0, 0.012f}, {0.14f, 0.012f});
    paint(GOLD);
    AT(0, 0.01f, 0)
        TURNED(90, 0, 0) star(5, 0.075f, 0.012f);
    AT(0, 0.05f, 0)
        TURNED(-90, 0, 0) cut_gem(SCARLET, 0.06f);
}

static void cork(void) {
    paint(PINE);
    cone(7, 0.028f, 0.04f, 0.06f);
}

static void bottle(void) {
    paint(GLAZE);
    tint(EMERALD);
    LATHE(12, {0, 0}, {0.12f, 0}, {0.155f, 0.07f}, {0.155f, 0.19f}, {0.12f, 0.26f}, {0.045f, 0.31f},
          {0.04f, 0.4f}, {0.056f, 0.41f}, {0.052f, 0.435f}, {0, 0.435f});
    TUBE(5, 2, {0.03f, 0.37f, 0, 0.016f}, {0.12f, 0.37f, 0, 0.018f}, {0.15f, 0.3f, 0, 0.018f},
         {0.12f, 0.24f, 0, 0.016f});
    AT(0, 0.33f, 0) lashing(0.042f, 2);
    paint(PAPER);
    LATHE(12, {0.158f, 0.08f}, {0.158f, 0.18f});
    paint(MATT);
    tint(SCARLET);
    AROUND_Y(2)
        for (int cross = -1; cross <= 1; cross++)
            TURNED(0, 30 * cross, 0)
                MIRROR_X
                    timber((Vec3){-0.022f, 0.1f, 0.153f}, (Vec3){0.022f, 0.16f, 0.153f}, 0.006f,
                           0.014f);
    move(0, 0.42f, 0);
    swinging_part("cork", Z_AXIS, 10, 0.7f);
    cork();
}

// The scroll is too long for its bottle, and has unrolled above the neck.
static Vec3 scroll_point(float u, float v) {
    float radius_m = (0.018f + 0.018f * u) * (1 + 0.9f * v), angle_rad = u * 1.7f * TAU;
    return (Vec3){radius_m * sinf(angle_rad), 0.3f + (0.27f - 0.06f * u) * v,
                  radius_m * cosf(angle_rad)};
}

static void secret(void) {
    turn_z(-20);
    move(-0.02f, 0.03f, 0);
    paint(BRIGHT_GLASS);
    smooth(20);
    LATHE(8, {0, 0}, {0.085f, 0}, {0.105f, 0.03f}, {0.1f, 0.22f}, {0.05f, 0.29f}, {0.05f, 0.35f},
          {0.066f, 0.36f}, {0.062f, 0.385f}, {0, 0.37f});
    paint(GOLD);
    AROUND_Y(4)
        AT(0, 0.13f, 0.096f) star(4, 0.04f, 0.012f);
    paint(PAPER);
    shade(1.2f);
    smooth(60);
    sheet(14, 1, scroll_point);
    paint(MATT);
    tint(SCARLET);
    AT(0, 0.44f, 0) ring(8, 3, 0.056f, 0.012f);
    AT(0, 0.44f, 0.065f) {
        swinging_part("ribbon", Z_AXIS, 15, 1.5f);
        MIRROR_X
            EXTRUDE(0.008f, 0, {0, 0}, {0.07f, -0.08f}, {0.04f, -0.075f}, {0.035f, -0.11f});
    }
}

static void chest(void) { sea_chest(16); }

static void crown(void) {
    paint(MATT);
    tint(SCARLET);
    LATHE(12, {0.15f, 0.05f}, {0.165f, 0.15f}, {0.11f, 0.235f}, {0, 0.25f});
    tint(IVORY);
    AT(0, 0.035f, 0) ring(12, 5, 0.16f, 0.035f);
    paint(GOLD);
    LATHE(12, {0.17f, 0.05f}, {0.185f, 0.125f}, {0.16f, 0.125f});
    AROUND_Y(6)
        AT(0, 0.1f, 0.172f)
            TURNED(16, 0, 0) {
                EXTRUDE(0.02f, 0, {-0.095f, 0}, {0.095f, 0}, {0.035f, 0.08f}, {0, 0.19f},
                        {-0.035f, 0.08f});
                AT(0, 0.03f, 0.015f) cut_gem(copy_index() % 2 ? EMERALD : COBALT, 0.034f);
                paint(GLAZE);
                smooth(125);
                AT(0, 0.195f, 0) blob(1, grey(0.028f), 0);
            }
    move(0, 0.245f, 0);
    cone(6, 0.04f, 0.012f, 0.05f);
    spinning_part("star", Y_AXIS, 3);
    AT(0, 0.1f, 0)
        MIRROR_Z
            star(5, 0.07f, 0.025f);
}

static void pincer(float length_m) {
    TUBE(5, 1, {0, -0.01f, 0, 0.03f}, {0.022f, length_m * 0.45f, 0, 0.03f},
         {-0.008f, length_m, 0, 0.003f});
}

static void crab(void) {
    static const Vec3 SHELL = {0.85f, 0.14f, 0.05f};
    paint(GLAZE);
    tint(SHELL);
    AT(0, 0.12f, 0) {
        blob(3, (Vec3){0.15f, 0.07f, 0.11f}, 0.04f);
        gradient(-0.04f, (Vec3){1.1f, 4, 6}, 0.01f, grey(1));
    }
    MIRROR_X {
        rod(4, (Vec3){0.04f, 0.15f, 0.06f}, (Vec3){0.055f, 0.24f, 0.08f}, 0.011f);
        AT(0.055f, 0.25f, 0.08f) {
            tint(IVORY);
            ball(7, 0.03f);
            paint(INK);
            AT(-0.004f, 0.002f, 0.021f) ball(5, 0.015f);
        }
        AT(0.1f, 0.1f, -0.02f) {
            swinging_part("legs", Y_AXIS, 12, 0.4f);
            for (int leg = 0; leg < 3; leg++)
                TURNED(0, 32 * leg - 18, 0)
                    TUBE(4, 1, {0, 0, 0, 0.02f}, {0.11f, 0.025f, 0, 0.019f},
                         {0.17f, -0.1f, 0, 0.004f});
        }
        move(0.11f, 0.12f, 0.06f);
        swinging_part("claw", Z_AXIS, 18, 0.9f + 0.2f * copy_index());
        resize(copy_index() ? 0.9f : 1.2f);
        TUBE(4, 1, {0, 0, 0, 0.018f}, {0.07f, 0.02f, 0.04f, 0.018f}, {0.09f, 0.07f, 0.06f, 0.02f});
        move(0.09f, 0.1f, 0.06f);
        blob(2, (Vec3){0.05f, 0.05f, 0.036f}, 0);
        AT(0.018f, 0.02f, 0) pincer(0.11f);
        move(-0.018f, 0.02f, 0);
        swinging_part("pincer", Z_AXIS, 16, 0.45f);
        turn_z(16);
        stretch(-0.8f, 0.8f, 0.8f);
        pincer(0.11f);
    }
}

// Head down in the boot, with its tail still going.
static void stowaway_fish(void) {
    swinging_part("fish", X_AXIS, 12, 0.5f);
    turn_y(70);
    paint(GLAZE);
    stretch(0.55f, 1, 1);
    TUBE(6, 1, {0, 0, 0, 0.05f}, {0, 0.1f, -0.005f, 0.052f}, {0, 0.19f, -0.04f, 0.018f});
    AT(0, 0.18f, -0.036f)
        TURNED(0, 90, 0)
            TURNED(0, 0, -25)
                EXTRUDE(0.02f, 0, {0, -0.02f}, {0.07f, 0.085f}, {0, 0.05f}, {-0.07f, 0.085f});
    gradient(0.08f, IVORY, 0.22f, TURQUOISE);
}

// A sea boot with a turned-down top, whose sole has come away at the toe.
static void boot(void) {
    static const Material SEA_LEATHER = {"sea_leather", {0.13f, 0.06f, 0.035f}, 0.5f};
    GROUP {
        paint(SEA_LEATHER);
        smooth(80);
        METABALLS(0.042f, 0.04f, {{0, 0.1f, -0.09f, 0.062f}, {0, 0.28f, -0.11f, 0.07f}},
                  {{0, 0.1f, -0.05f, 0.058f}, {0, 0.1f, 0.09f, 0.052f}},
                  {{0, 0.105f, 0.1f, 0.06f}, {0, 0.135f, 0.17f, 0.045f}});
        gradient(0.04f, grey(0.7f), 0.18f, grey(1.3f));
    }
    AT(0, 0.26f, -0.11f)
        TURNED(-10, 0, 0) {
            paint(OXBLOOD);
            LATHE(10, {0.07f, 0.02f}, {0.095f, 0}, {0.122f, 0.11f}, {0.105f, 0.115f},
                  {0.06f, 0.05f}, {0, 0.05f});
            crook(0.008f, 0.1f);
        }
    AT(0, 0.3f, -0.115f) stowaway_fish();
    AT(0, 0.15f, 0.022f)
        TURNED(-68, 0, 0) {
            paint(GOLD);
            move(0, -0.02f, 0.006f);
            frame(0.05f, 0.04f, POINTS({0.016f, -0.01f}, {0.008f, 0.014f}, {0, 0}));
        }
    paint(PINE);
    shade(0.6f);
    AT(0, 0, -0.095f) cone(8, 0.056f, 0.07f, 0.06f);
    move(0, 0.045f, -0.04f);
    swinging_part("sole", X_AXIS, 6, 0.9f);
    turn_x(6);
    TURNED(90, 0, 0)
        EXTRUDE(0.02f, 0, {-0.055f, -0.02f}, {0.055f, -0.02f}, {0.074f, 0.15f}, {0.058f, 0.23f},
                {0.022f, 0.265f}, {-0.022f, 0.265f}, {-0.058f, 0.23f}, {-0.074f, 0.15f});
    paint(STEEL); // the nails make teeth
    AT(0, 0.008f, 0.19f)
        for (int nail = -2; nail <= 2; nail++)
            TURNED(0, 36 * nail, 0)
                AT(0, 0, 0.055f) cone(3, 0.01f, 0, 0.035f);
}

static void shell(void) {
    enum { KNOTS = 26 };
    move(-0.2f, 0.17f, 0);
    turn_z(-98);
    turn_y(150);
    // Each whorl is the last one, enlarged: the way that a real shell grows.
    Knot knots_m[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        float size = expf(0.085f * (i + 1 - KNOTS)), angle_rad = i * TAU / 7;
        knots_m[i] = (Knot){0.065f * size * sinf(angle_rad), 0.33f * size - 0.03f,
                            0.065f * size * cosf(angle_rad), 0.095f * size};
    }
    paint(GLAZE);
    tint((Vec3){0.9f, 0.7f, 0.5f});
    tube(7, 1, knots_m, KNOTS);
    cone(5, 0, 0.06f, 0.25f);
    AT(0, 0.33f, 0) cone(6, 0.075f, 0.012f, 0.17f);
    mottle((Vec3){1, 0.55f, 0.35f}, 0.05f);
    for (int i = 14; i < KNOTS; i++) {
        Knot knot = knots_m[i];
        GROUP {
            aim((Vec3){knot.x * 2, knot.y - knot.radius * 0.3f, knot.z * 2},
                (Vec3){knot.x * 4, knot.y - knot.radius, knot.z * 4});
            cone(4, knot.radius * 0.33f, 0, knot.radius * 0.85f);
        }
    }
    Knot mouth = knots_m[KNOTS - 1];
    tint((Vec3){0.9f, 0.3f, 0.35f});
    AT(mouth.x, mouth.y, mouth.z)
        TURNED(0, (KNOTS - 1.5f) * 360 / 7, -90) {
            stretch(1.35f, 1, 1);
            LATHE(8, {0.06f, -0.03f}, {0.11f, 0.04f}, {0.085f, 0.035f}, {0, 0.012f});
        }
}

int main(void) {
    BAKE(coins, IN_AIR);
    BAKE(goblet, IN_AIR);
    BAKE(pearl, IN_AIR);
    BAKE(spyglass, IN_AIR);
    BAKE(compass, IN_AIR);
    BAKE(bottle, IN_AIR);
    BAKE(secret, IN_AIR);
    BAKE(chest, IN_AIR);
    BAKE(crown, IN_AIR);
    BAKE(crab, IN_AIR);
    BAKE(boot, IN_AIR);
    BAKE(shell, IN_AIR);
}
