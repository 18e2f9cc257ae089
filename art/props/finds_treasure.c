// The captain's treasure: a date stamp 0.45 m high, in six pieces. Each is modelled where it sits
// in the whole, so that drawing them all at one place assembles it.
#include "props/kit/seaside.h"

#define AXLE_Y_M 0.125f

// The base plate.
static void treasure_1(void) {
    paint(MATT);
    tint(SCARLET);
    box(0.31f, 0.016f, 0.18f, 0);
    paint(GOLD);
    AT(0, 0.014f, 0) box(0.35f, 0.034f, 0.22f, 0.011f);
    AT(0, 0.046f, 0) box(0.3f, 0.016f, 0.17f, 0.007f);
    MIRROR_Z {
        MIRROR_X
            AT(0.16f, 0.034f, 0.095f) ball(6, 0.026f);
        AT(0, 0.031f, 0.11f)
            ROW(3, 0.075f, 0, 0) cut_gem(copy_index() == 1 ? SCARLET : TURQUOISE, 0.017f);
    }
}

// In seven strokes, as bits: top, upper right, lower right, bottom, lower left, upper left, middle.
static void numeral(unsigned strokes) {
    static const Vec2 JOINTS[] = {{-1, 2}, {1, 2}, {1, 0}, {1, -2}, {-1, -2}, {-1, 0}};
    for (int stroke = 0; stroke < 7; stroke++) {
        if (!(strokes >> stroke & 1)) continue;
        Vec2 from = JOINTS[stroke == 6 ? 2 : stroke],
             to = JOINTS[stroke == 6 ? 5 : (stroke + 1) % 6];
        float width = fabsf(to.x - from.x) + 0.8f, height = fabsf(to.y - from.y) + 0.8f;
        AT((from.x + to.x) / 2, (from.y + to.y - height) / 2, 0) panel(width, height);
    }
}

// The date wheels, still set to the year that the log was borrowed.
static void treasure_2(void) {
    static const unsigned YEAR[] = {0x06, 0x07, 0x5B, 0x7D}; // 1726
    move(0, AXLE_Y_M, 0);
    paint(GOLD);
    rod(6, (Vec3){-0.125f, 0, 0}, (Vec3){0.125f, 0, 0}, 0.018f);
    ROW(4, 0.052f, 0, 0) {
        int wheel = copy_index();
        TURNED(0, 0, 90) {
            smooth(20);
            LATHE(8, {0, -0.025f}, {0.074f, -0.025f}, {0.074f, -0.019f}, {0.067f, -0.019f});
            LATHE(8, {0.067f, 0.019f}, {0.074f, 0.019f}, {0.074f, 0.025f}, {0, 0.025f});
            paint(GLAZE);
            tint(IVORY);
            LATHE(8, {0.067f, -0.019f}, {0.067f, 0.019f});
        }
        paint(INK);
        for (int face = 0; face < 8; face++)
            TURNED(45 * face, 0, 0)
                AT(0, 0, 0.0628f) {
                    resize(0.008f);
                    if (face == 4) turn_z(180);
                    numeral(YEAR[face == 0 ? wheel : face == 4 ? 3 - wheel : (wheel + face) % 4]);
                }
    }
}

// The yoke.
static void treasure_3(void) {
    Vec2 path_m[9] = {{0.13f, 0.06f}};
    arc(path_m + 1, 7, (Vec2){0, 0.165f}, (Vec2){0.13f, 0.065f}, 0, 180);
    path_m[8] = (Vec2){-0.13f, 0.06f};
    paint(GOLD);
    smooth(35);
    MIRROR_Z
        moulding(
            false, path_m, 9,
            POINTS({0.02f, 0}, {0.02f, 0.038f}, {0.008f, 0.05f}, {-0.012f, 0.045f}, {-0.012f, 0}));
    MIRROR_X {
        AT(0.133f, 0.058f, 0) box(0.05f, 0.022f, 0.125f, 0.007f);
        AT(0.15f, AXLE_Y_M, 0)
            TURNED(0, 90, 0) {
                TURNED(90, 0, 0) ring(8, 4, 0.028f, 0.011f);
                AT(0, 0, 0.006f) cut_gem(EMERALD, 0.026f);
            }
    }
    MIRROR_Z
        AT(0, 0.228f, 0.05f) {
            star(6, 0.04f, 0.01f);
            AT(0, 0, 0.008f) cut_gem(COBALT, 0.017f);
        }
}

// The stem.
static void treasure_4(void) {
    paint(GOLD);
    smooth(35);
    LATHE(10, {0, 0.244f}, {0.052f, 0.244f}, {0.05f, 0.256f}, {0.028f, 0.268f});
    LATHE(10, {0.022f, 0.325f}, {0.034f, 0.333f}, {0.03f, 0.342f}, {0, 0.342f});
    AROUND_Y(5)
        TUBE(4, 2, {0, 0.262f, 0.028f, 0.006f}, {0.027f, 0.29f, 0.025f, 0.006f},
             {0.024f, 0.33f, -0.005f, 0.006f});
    paint(GLAZE);
    tint(COBALT);
    LATHE(10, {0.026f, 0.266f}, {0.036f, 0.29f}, {0.022f, 0.327f});
}

// The collar.
static void treasure_5(void) {
    paint(GOLD);
    smooth(35);
    LATHE(12, {0.026f, 0.338f}, {0.05f, 0.338f}, {0.066f, 0.346f}, {0.066f, 0.364f},
          {0.05f, 0.372f}, {0.026f, 0.372f}, {0.026f, 0.338f});
    AROUND_Y(6) {
        AT(0, 0.355f, 0.064f) cut_gem(EMERALD, 0.013f);
        turn_y(30);
        paint(GLAZE);
        AT(0, 0.355f, 0.066f) ball(6, 0.01f);
    }
}

// The jewelled knob.
static void treasure_6(void) {
    static const Material GREAT_RUBY = {
        "great_ruby", {0.8f, 0.03f, 0.07f}, 1, {0.35f, 0.01f, 0.03f}};
    paint(GOLD);
    LATHE(8, {0, 0.36f}, {0.025f, 0.36f}, {0.03f, 0.376f}, {0.056f, 0.39f});
    AROUND_Y(4)
        TUBE(4, 2, {0, 0.38f, 0.04f, 0.009f}, {0, 0.412f, 0.076f, 0.009f},
             {0, 0.44f, 0.058f, 0.005f});
    GROUP {
        paint(GREAT_RUBY);
        smooth(0);
        LATHE(8, {0.04f, 0.384f}, {0.076f, 0.41f}, {0.074f, 0.424f}, {0.042f, 0.45f}, {0, 0.45f});
        mottle(grey(0.4f), 0.025f);
    }
}

static void great_stamp(void) {
    static void (*const PIECES[])(void) = {treasure_1, treasure_2, treasure_3,
                                           treasure_4, treasure_5, treasure_6};
    for (size_t i = 0; i < COUNT_OF(PIECES); i++)
        GROUP
            PIECES[i]();
}

int main(void) {
    BAKE(great_stamp, IN_AIR);
    BAKE(treasure_1, IN_AIR);
    BAKE(treasure_2, IN_AIR);
    BAKE(treasure_3, IN_AIR);
    BAKE(treasure_4, IN_AIR);
    BAKE(treasure_5, IN_AIR);
    BAKE(treasure_6, IN_AIR);
}
