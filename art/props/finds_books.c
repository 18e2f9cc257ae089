// Finds made of paper: books and the log's pages. Like all finds they are larger and brighter than
// life, to be seen across a dark room.
#include "props/kit/seaside.h"

#define BOOK_WIDTH_M 0.32f
#define BOOK_HEIGHT_M 0.43f

static void gilt_corners(void) {
    paint(GOLD);
    MIRROR_X
        for (int end = -1; end <= 1; end += 2) {
            AT(BOOK_WIDTH_M / 2 + 0.004f, end * (BOOK_HEIGHT_M / 2 + 0.004f), -0.006f)
                EXTRUDE(0.028f, 0, {0, 0}, {-0.075f, 0}, {0, -end * 0.075f});
        }
}

// Stands with its spine at -x and its cover flapping. The emblem is drawn about the cover's middle.
static void standing_book(Vec3 colour, float thickness_m, void (*emblem)(void)) {
    float half_m = thickness_m / 2;
    paint(PAPER);
    AT(0, 0.015f, 0)
        ROW(3, 0, 0, thickness_m / 3) {
            shade(1.15f);
            box(BOOK_WIDTH_M - 0.025f - 0.008f * (copy_index() % 2), BOOK_HEIGHT_M - 0.03f,
                thickness_m / 3.1f, 0);
        }
    paint(MATT);
    tint(colour);
    AT(0, 0, -half_m - 0.009f) box(BOOK_WIDTH_M, BOOK_HEIGHT_M, 0.02f, 0.006f);
    AT(-BOOK_WIDTH_M / 2, 0, 0) {
        stretch(0.5f, 1, 1);
        cylinder(10, half_m + 0.02f, BOOK_HEIGHT_M, 0);
        paint(GOLD);
        AT(0, BOOK_HEIGHT_M / 2 - 0.01f, 0)
            ROW(3, 0, 0.15f, 0) cylinder(10, half_m + 0.028f, 0.02f, 0);
    }
    AT(-BOOK_WIDTH_M / 2, 0, half_m + 0.009f) {
        swinging_part("cover", Y_AXIS, 13, 2.2f);
        turn_y(-15);
        move(BOOK_WIDTH_M / 2, 0, 0);
        box(BOOK_WIDTH_M, BOOK_HEIGHT_M, 0.02f, 0.006f);
        move(0, BOOK_HEIGHT_M / 2, 0.011f);
        gilt_corners();
        emblem();
    }
    AT(-BOOK_WIDTH_M / 2, BOOK_HEIGHT_M / 2, -half_m - 0.02f) {
        turn_y(180);
        move(-BOOK_WIDTH_M / 2, 0, 0);
        gilt_corners();
        star(4, 0.08f, 0.01f);
    }
    paint(MATT);
    tint(MARIGOLD);
    AT(0.05f, BOOK_HEIGHT_M - 0.02f, 0)
        EXTRUDE(0.006f, 0, {-0.02f, 0}, {0.02f, 0}, {0.035f, 0.1f}, {0.012f, 0.08f},
                {-0.008f, 0.105f});
}

static void gilt_owl(void) {
    EXTRUDE(0.014f, 0, {0, -0.13f}, {0.06f, -0.1f}, {0.09f, -0.02f}, {0.08f, 0.07f}, {0.09f, 0.14f},
            {0, 0.1f}, {-0.09f, 0.14f}, {-0.08f, 0.07f}, {-0.09f, -0.02f}, {-0.06f, -0.1f});
    AT(0, -0.15f, 0) box(0.15f, 0.016f, 0.012f, 0);
    paint(INK);
    AT(0, 0, 0.009f) FLAT({-0.014f, 0.015f}, {0, -0.025f}, {0.014f, 0.015f});
    MIRROR_X
        AT(0.038f, 0.048f, 0.009f) {
            AT(0, 0, 0.002f) disc(6, 0.016f);
            paint(PAPER);
            disc(9, 0.034f);
        }
}

static void book(void) { standing_book(SCARLET, 0.08f, gilt_owl); }

static void jewelled_sun(void) {
    star(8, 0.145f, 0.025f);
    TURNED(90, 0, 0) ring(10, 4, 0.062f, 0.018f);
    AT(0, 0, 0.018f) cut_gem(TURQUOISE, 0.058f);
    ROW(2, 0, 0.34f, 0) cut_gem(SCARLET, 0.028f);
    ROW(2, 0, 0.17f, 0)
        AT(0.15f, -0.02f, -0.012f) box(0.07f, 0.04f, 0.04f, 0.008f);
}

static void rare_book(void) {
    resize(1.12f);
    standing_book((Vec3){0.36f, 0.07f, 0.7f}, 0.12f, jewelled_sun);
}

// A right-hand page, which swells up out of the gutter.
static Vec3 open_page_point(float u, float v) {
    return (Vec3){0.26f * u, 0.03f + 0.045f * sinf(sqrtf(u) * 2.6f), 0.17f - 0.34f * v};
}

// Rows of words on a surface, `lift_m` off it.
static void handwriting(SurfaceFn *page_m, Vec3 lift_m, float top_v, int lines) {
    AT(lift_m.x, lift_m.y, lift_m.z) {
        paint(INK);
        shade(3);
        for (int line = 0; line < lines; line++) {
            float v = top_v - 0.11f * line;
            for (float u = 0.18f; u < 0.78f;) {
                float end_u = min_float(u + random_between(0.1f, 0.22f), 0.88f);
                quad(page_m(u, v), page_m(end_u, v), page_m(end_u, v + 0.03f),
                     page_m(u, v + 0.03f));
                u = end_u + 0.04f;
            }
        }
    }
}

static void book_open(void) {
    move(0, 0.085f, 0);
    turn_x(24);
    MIRROR_X {
        turn_z(9);
        paint(MATT);
        tint(COBALT);
        AT(0.145f, 0, 0) box(0.29f, 0.018f, 0.38f, 0.006f);
        Vec2 edge_m[9] = {{0.275f, 0.016f}, {0, 0.016f}};
        for (int i = 0; i < 7; i++) {
            Vec3 at_m = open_page_point(i / 6.0f, 0);
            edge_m[i + 2] = (Vec2){at_m.x, at_m.y};
        }
        paint(PAPER);
        shade(1.15f);
        extrude(0.34f, 0, edge_m, 9);
        handwriting(open_page_point, (Vec3){0, 0.002f, 0}, 0.84f, 7);
    }
    paint(MATT);
    tint(SCARLET);
    TUBE(4, 2, {0, 0.045f, -0.1f, 0.01f}, {0.005f, 0.045f, 0.16f, 0.012f},
         {0.03f, 0.02f, 0.22f, 0.013f});
    for (int leaf = 0; leaf < 2; leaf++)
        AT(0, 0.03f, 0) {
            swinging_part("leaf", Z_AXIS, 32, 2.4f + leaf * 0.7f);
            turn_z(50 + leaf * 45);
            move(0, -0.03f, 0);
            paint(PAPER);
            shade(1.25f);
            sheet(5, 1, open_page_point);
        }
}

// Curled at the top, and torn down its left edge.
static Vec3 torn_page_point(float u, float v) {
    float tear_m = (1 - u) * (1 - u) * 0.018f * sinf(v * 41), curl = smoothstep(0.7f, 1.1f, v);
    return (Vec3){0.36f * (u - 0.5f) + tear_m, 0.5f * v - 0.04f * curl,
                  0.025f * sinf(v * 6 + u) - 0.07f * curl};
}

static Vec3 overleaf_point(float u, float v) { return torn_page_point(1 - u, v); }

static void page(void) {
    static const Material LOG_PAPER = {"log_paper", {0.85f, 0.72f, 0.45f}, 0, {0.3f, 0.24f, 0.12f}};
    swinging_part("flutter", X_AXIS, 5, 2.8f);
    turn_x(-12);
    paint(LOG_PAPER);
    sheet(4, 12, torn_page_point);
    handwriting(torn_page_point, (Vec3){0, 0, 0.003f}, 0.78f, 4);
    handwriting(overleaf_point, (Vec3){0, 0, -0.004f}, 0.7f, 6);
    paint(MATT);
    tint(SCARLET);
    AT(0.07f, 0.11f, 0.034f)
        ROW(2, 0, 0, 0.002f) {
            turn_z(copy_index() ? 42 : -48);
            AT(0, -0.06f, 0) box(0.022f, 0.12f, 0.003f, 0);
        }
    tint((Vec3){0.25f, 0.12f, 0.06f});
    for (int dash = 0; dash < 5; dash++) {
        Vec3 at_m = torn_page_point(0.17f + 0.085f * dash, 0.2f + 0.08f * sinf(dash * 1.4f));
        AT(at_m.x, at_m.y, at_m.z + 0.004f) disc(5, 0.009f);
    }
}

int main(void) {
    BAKE(book, IN_AIR);
    BAKE(rare_book, IN_AIR);
    BAKE(book_open, IN_AIR);
    BAKE(page, IN_AIR);
}
