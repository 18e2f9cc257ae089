// Carved stone: the column, the founder's bust and the owl.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

// Ridges and hollows by turns, narrowing toward the top.
static void fluted_shaft(int flutes, int rows, float radius_m, float height_m) {
    enum { MOST_POINTS = 25 * 6 };
    Vec3 points_m[MOST_POINTS];
    int stride = 2 * flutes + 1;
    for (int i = 0; i < stride * (rows + 1); i++) {
        int side = i % stride, row = i / stride;
        float up = (float)row / (float)rows, angle_rad = PI * (float)side / (float)flutes;
        float out_m = radius_m * (1 - 0.15f * up * up) * (side % 2 ? 0.86f : 1);
        points_m[i] = (Vec3){out_m * sinf(angle_rad), up * height_m, out_m * cosf(angle_rad)};
    }
    GROUP {
        smooth(15);
        patch(2 * flutes, rows, points_m);
    }
}

static void column(void) {
    paint(MARBLE);
    shade(0.8f);
    span(1);
    box(0.76f, 0.2f, 0.76f, 0.03f);
    LATHE(12, {0.34f, 0.2f}, {0.38f, 0.26f}, {0.33f, 0.33f}, {0.33f, 0.39f}, {0.25f, 0.44f});
    AT(0, 0.4f, 0) fluted_shaft(10, 4, 0.3f, 3.1f);
    AT(0, 3.86f, 0) box(0.84f, 0.14f, 0.84f, 0.03f);
    LATHE(10, {0.25f, 3.48f}, {0.28f, 3.7f}, {0.39f, 3.86f});
    paint(BRASS);
    LATHE(10, {0.22f, 3.42f}, {0.31f, 3.47f}, {0.24f, 3.53f});
    // Gilt leaves curl out from under the top slab.
    AROUND_Y(8)
        AT(0, 3.5f, 0.255f) {
            float tip_m = copy_index() % 2 ? 0.26f : 0.17f;
            patch(2, 2,
                  (const Vec3[]){{-0.07f, 0, -0.01f},
                                 {0, 0, 0.02f},
                                 {0.07f, 0, -0.01f},
                                 {-0.1f, 0.2f, 0.04f},
                                 {0, 0.19f, 0.08f},
                                 {0.1f, 0.2f, 0.04f},
                                 {-0.02f, 0.35f, tip_m - 0.03f},
                                 {0, 0.3f, tip_m},
                                 {0.02f, 0.35f, tip_m - 0.03f}});
            two_sided();
        }
}

static void lump(int sides, float width, float height, float depth) {
    GROUP {
        stretch(width, height, depth);
        ball(sides, 1);
    }
}

// Half-moon spectacles, a forked beard and a green quill behind the ear, as in his portrait.
static void founders_head(void) {
    lump(10, 0.145f, 0.175f, 0.15f);
    TUBE(5, 1, {0, 0.04f, 0.125f, 0.016f}, {0, -0.03f, 0.185f, 0.033f}, {0, -0.05f, 0.16f, 0.026f});
    MIRROR_X {
        AT(0.145f, -0.005f, 0) lump(5, 0.022f, 0.045f, 0.03f);
        AT(0.115f, 0.04f, -0.06f) lump(5, 0.065f, 0.075f, 0.085f);
        TUBE(4, 1, {0.02f, 0.06f, 0.142f, 0.014f}, {0.075f, 0.088f, 0.125f, 0.022f},
             {0.135f, 0.09f, 0.09f, 0.004f});
        TUBE(4, 1, {0.005f, -0.062f, 0.155f, 0.018f}, {0.07f, -0.088f, 0.15f, 0.028f},
             {0.14f, -0.055f, 0.12f, 0.004f});
        TUBE(6, 1, {0.07f, -0.03f, 0.04f, 0.07f}, {0.045f, -0.15f, 0.095f, 0.075f},
             {0.06f, -0.26f, 0.15f, 0.045f}, {0.1f, -0.37f, 0.185f, 0.004f});
        GROUP {
            shade(0.25f);
            AT(0.058f, 0.036f, 0.128f) lump(5, 0.016f, 0.018f, 0.012f);
        }
        paint(BRASS);
        TUBE(3, 1, {0, 0.015f, 0.175f, 0.006f}, {0.112f, 0.015f, 0.155f, 0.006f},
             {0.15f, 0.03f, 0.02f, 0.005f});
        TUBE(3, 1, {0.026f, 0.015f, 0.172f, 0.006f}, {0.045f, -0.024f, 0.17f, 0.006f},
             {0.09f, -0.024f, 0.162f, 0.006f}, {0.11f, 0.015f, 0.155f, 0.006f});
    }
    paint(LEAF);
    AT(0.16f, 0.01f, 0.05f)
        TURNED(-30, 0, -18) {
            FLAT({0, 0}, {0.04f, 0.12f}, {0.025f, 0.27f}, {-0.03f, 0.14f});
            two_sided();
        }
}

static void founders_shoulders(void) {
    GROUP {
        stretch(1, 1, 0.55f);
        smooth(80);
        shade(0.5f); // a dark coat, for the beard to show against

        LATHE(8, {0, 1.18f}, {0.17f, 1.2f}, {0.33f, 1.38f}, {0.27f, 1.48f}, {0.08f, 1.55f});
    }
}

static void bust(void) {
    paint(MOSS);
    tint((Vec3){0.7f, 0.55f, 1.1f});
    AT(0, 0.14f, 0) fluted_shaft(8, 2, 0.19f, 0.9f);
    paint(STONE);
    box(0.52f, 0.15f, 0.52f, 0.028f);
    AT(0, 1.02f, 0) box(0.46f, 0.08f, 0.46f, 0.022f);
    paint(MARBLE);
    LATHE(8, {0.15f, 1.1f}, {0.08f, 1.16f}, {0.1f, 1.22f});
    founders_shoulders();
    driven_part("head", Y_AXIS, 360);
    AT(0, 1.66f, 0.01f)
        TURNED(5, 0, 0) founders_head();
}

// The same, small enough to carry.
static void load_bust(void) {
    resize(0.62f);
    paint(MARBLE);
    LATHE(8, {0, 0}, {0.18f, 0}, {0.08f, 0.08f}, {0.1f, 0.14f});
    AT(0, -1.08f, 0) founders_shoulders();
    AT(0, 0.58f, 0.01f) founders_head();
}

static void owl_head(void) {
    // It turns to look about, too slowly to be sure of.
    swinging_part("head", Y_AXIS, 28, 19);
    lump(10, 0.37f, 0.29f, 0.32f);
    MIRROR_X {
        TUBE(4, 1, {0.02f, 0.04f, 0.33f, 0.025f}, {0.19f, 0.19f, 0.26f, 0.06f},
             {0.39f, 0.38f, 0.12f, 0.006f});
        AT(0.15f, 0.02f, 0.265f)
            TURNED(90, 20, 0) {
                shade(1.5f);
                LATHE(10, {0.165f, -0.07f}, {0.165f, 0.04f}, {0.09f, 0.025f});
                paint((Material){"owl_eyes", {0.8f, 0.5f, 0.1f}, 0.9f, {0.7f, 0.36f, 0.04f}});
                LATHE(10, {0.092f, 0.024f}, {0.045f, 0.05f});
                paint(INK);
                LATHE(10, {0.045f, 0.05f}, {0, 0.058f});
            }
    }
    paint(BRASS);
    TUBE(4, 1, {0, 0, 0.29f, 0.06f}, {0, -0.06f, 0.39f, 0.045f}, {0, -0.18f, 0.37f, 0.004f});
}

// Three rows of pointed feathers, on the side of the body that faces +z.
static void owl_feathers(float length_m) {
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 4 - row % 2; i++)
            TURNED(0, 24 * ((float)i - 0.5f * (float)(3 - row % 2)), 0) {
                move(0, 0.31f + 0.14f * (float)row, row == 2 ? 0.315f : 0.345f);
                turn_x(10 - 12.0f * (float)row);
                MIRROR_X
                    triangle((Vec3){0, -length_m, 0.045f}, (Vec3){0.075f, 0.02f, 0},
                             (Vec3){0, 0.02f, 0.02f});
            }
}

static void owl_back(void) {
    AT(0, 0.08f, 0.02f) {
        shade(0.5f);
        owl_feathers(0.2f);
    }
    AT(0, 0.26f, 0.3f)
        ROW(3, 0.07f, 0, 0)
            TURNED(-28, 0, 16.0f * (float)(copy_index() - 1)) {
                shade(copy_index() == 1 ? 0.9f : 0.6f);
                move(0, -0.15f, 0);
                lump(5, 0.075f, 0.22f, 0.035f);
            }
}

static void owl_body(void) {
    smooth(60);
    LATHE(10, {0.14f, 0}, {0.33f, 0.16f}, {0.38f, 0.4f}, {0.33f, 0.64f}, {0.2f, 0.82f});
    GROUP {
        shade(1.5f);
        owl_feathers(0.15f);
    }
    TURNED(0, 180, 0) owl_back();
    MIRROR_X {
        for (int feather = 0; feather < 3; feather++)
            AT(0.33f - 0.03f * (float)feather, 0.4f - 0.05f * (float)feather,
               0.04f - 0.1f * (float)feather) {
                turn_x(12 + 7.0f * (float)feather);
                shade(feather == 1 ? 0.75f : 0.55f);
                lump(6, 0.11f, 0.36f, 0.15f);
            }
        paint(BRASS);
        AT(0.13f, 0, 0.14f)
            ROW(3, 0.055f, 0, 0)
                TUBE(4, 1, {0, 0.08f, 0, 0.03f}, {0, 0.045f, 0.13f, 0.032f},
                     {0, -0.04f, 0.18f, 0.006f});
    }
}

static void statue_owl(void) {
    paint(STONE);
    span(1);
    box(0.9f, 0.16f, 0.9f, 0.035f);
    AT(0, 0.15f, 0) box(0.72f, 0.5f, 0.72f, 0);
    AROUND_Y(4)
        AT(0, 0.22f, 0.36f) raised_panel(0.54f, 0.34f, 0.025f);
    AT(0, 0.63f, 0) box(0.86f, 0.11f, 0.86f, 0.03f);
    AT(0, 0.74f, 0)
        TURNED(0, 98, 0) closed_book((Vec3){0.58f, 0.16f, 0.74f}, OXBLOOD.colour);
    move(0, 0.9f, 0);
    paint((Material){"pale_stone", {0.34f, 0.32f, 0.3f}, 0.2f});
    GROUP
        owl_body();
    AT(0, 0.96f, 0.02f) owl_head();
}

int main(void) {
    BAKE(load_bust, IN_AIR);
    BAKE(column, ON_FLOOR);
    BAKE(bust, ON_FLOOR);
    BAKE(statue_owl, ON_FLOOR);
}
