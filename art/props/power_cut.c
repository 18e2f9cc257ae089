// The study wing without its power: screens that are black until it comes back, candles to see by,
// and exhibits that are better left covered.
#include "props/kit/joinery.h"

static const Material SCREEN = {"canvas", {1, 1, 1}, 0.7f, {1, 1, 1}};

enum { SCREENS_ACROSS = 5, SCREENS_UP = 4 };
#define SCREEN_WIDTH_M 1.1f
#define SCREEN_HEIGHT_M 0.98f

// A desk for two, plain enough to stand in rows of a dozen.
static void terminals(void) {
    paint(TEAL);
    AT(0, 0.7f, 0) box(2, 0.05f, 0.8f, 0);
    paint(STEEL);
    MIRROR_X
        AT(0.95f, 0, 0) box(0.05f, 0.7f, 0.7f, 0);
    AT(0, 0.3f, -0.33f) box(1.85f, 0.4f, 0.03f, 0);
    AT(0, 0.75f, 0)
        ROW(2, 1, 0, 0) {
            turn_y(copy_index() ? -7 : 7);
            paint(PLASTIC);
            AT(0, 0, 0.27f) box(0.5f, 0.03f, 0.17f, 0);
            AT(0, 0, -0.1f) cone(4, 0.22f, 0.1f, 0.1f);
            AT(0, 0.09f, -0.12f) box(0.7f, 0.56f, 0.46f, 0.04f);
            paint(INK);
            AT(0, 0.032f, 0.33f)
                TURNED(-90, 0, 0) panel(0.45f, 0.12f);
            paint(INK);
            AT(0, 0.15f, 0.113f) panel(0.59f, 0.44f);
        }
}

// What they show once they wake. It goes in the same place, as does the next of these.
static void terminals_awake(void) {
    paint(SCREEN);
    ROW(2, 1, 0, 0) {
        turn_y(copy_index() ? -7 : 7);
        AT(0, 0.9f, 0.122f) panel(0.59f, 0.44f);
    }
}

// Twenty screens.
static void screen_wall(void) {
    paint(IRON);
    span(2);
    AT(0, 0, 0.15f)
        box(SCREENS_ACROSS * SCREEN_WIDTH_M + 0.2f, SCREENS_UP * SCREEN_HEIGHT_M + 0.1f, 0.3f, 0);
    paint(INK);
    AT(0, 0, 0.31f) panel(SCREENS_ACROSS * SCREEN_WIDTH_M, SCREENS_UP * SCREEN_HEIGHT_M);
    paint(PLASTIC);
    shade(0.35f);
    AT(0, 0.045f + (SCREENS_UP - 1) * SCREEN_HEIGHT_M / 2, 0.31f)
        ROW(SCREENS_UP, 0, SCREEN_HEIGHT_M, 0)
            ROW(SCREENS_ACROSS, SCREEN_WIDTH_M, 0, 0)
                frame(SCREEN_WIDTH_M - 0.09f, SCREEN_HEIGHT_M - 0.09f,
                      POINTS({0.045f, 0}, {0.03f, 0.06f}, {0, 0}));
}

// They show one picture between them.
static void screen_wall_awake(void) {
    paint(SCREEN);
    AT(0, 0, 0.325f) panel(SCREENS_ACROSS * SCREEN_WIDTH_M, SCREENS_UP * SCREEN_HEIGHT_M);
}

static void candle_stand(void) {
    paint(BRASS);
    LATHE(6, {0.24f, 0}, {0.2f, 0.05f}, {0.04f, 0.18f}, {0.025f, 0.7f}, {0.06f, 0.76f},
          {0.025f, 0.82f}, {0.025f, 1.42f}, {0.07f, 1.46f}, {0, 1.46f});
    AT(0, 1.46f, 0) candle(0.26f, 0.035f);
    AROUND_Y(3) {
        TUBE(4, 2, {0, 1.1f, 0, 0.018f}, {0.2f, 1.14f, 0, 0.016f}, {0.26f, 1.32f, 0, 0.03f});
        AT(0.26f, 1.32f, 0) candle(0.2f, 0.03f);
    }
}

static void dais(void) {
    paint(MARBLE);
    shade(0.45f);
    smooth(0);
    LATHE(8, {0.72f, 0}, {0.72f, 0.08f}, {0.64f, 0.14f}, {0.64f, 0.3f}, {0, 0.3f});
}

// Cloth over a head, a pair of shoulders, and hands that may be reaching out.
static Vec3 sheet_point(float u, float v) {
    static const Vec2 PROFILE_M[] = {{0.55f, 0.3f},  {0.44f, 0.55f}, {0.38f, 1.1f},
                                     {0.4f, 1.5f},   {0.36f, 1.68f}, {0.22f, 1.82f},
                                     {0.28f, 2.05f}, {0.2f, 2.28f},  {0, 2.36f}};
    Vec2 at_m = PROFILE_M[(int)(v * 8 + 0.5f)];
    float around_rad = TAU * u, fold = 1 + 0.16f * (1 - v) * cosf(10 * around_rad);
    float reach_m = 0.34f * smoothstep(1.7f, 1.5f, at_m.y) * smoothstep(0.3f, 1.5f, at_m.y) *
                    smoothstep(0.6f, 0.95f, cosf(around_rad));
    return (Vec3){at_m.x * fold * sinf(around_rad), at_m.y,
                  0.8f * at_m.x * fold * cosf(around_rad) + reach_m};
}

// Her crown has come through.
static void shrouded_statue(void) {
    paint(LINEN);
    smooth(80);
    surface(20, 8, sheet_point);
    paint(GOLD);
    AT(0, 2.05f, 0)
        for (int i = -2; i <= 2; i++)
            TURNED(0, 0, 26 * (float)i) cone(4, 0.07f, 0, i % 2 ? 0.62f : 0.5f);
}

static void fallen_sheet(void) {
    paint(LINEN);
    smooth(80);
    AT(0, 0.3f, 0.15f) blob(3, (Vec3){0.48f, 0.14f, 0.45f}, 0.45f);
    AT(0.1f, 0.05f, 0.75f) blob(3, (Vec3){0.4f, 0.2f, 0.45f}, 0.5f);
}

int main(void) {
    BAKE(terminals, ON_FLOOR);
    BAKE(screen_wall, ON_WALL);
    BAKE(terminals_awake, IN_AIR);
    BAKE(screen_wall_awake, IN_AIR);
    BAKE(candle_stand, ON_FLOOR);
    BAKE(dais, ON_FLOOR);
    BAKE(shrouded_statue, ON_FLOOR);
    BAKE(fallen_sheet, ON_FLOOR);
}
