// Frames for the moving pictures, and the other things that dress a wall.
#include "props/kit/joinery.h"

#define FRAME_M 0.15f

// A fan of ribs, like a scallop, that opens upward.
static void gilt_shell(float radius_m) {
    GROUP {
        resize(radius_m);
        smooth(0);
        for (int rib = -2; rib <= 2; rib++)
            TURNED(0, 0, 33.0f * (float)rib)
                MIRROR_X {
                    Vec3 root = {0, -0.1f, 0.2f}, ridge = {0, 0.72f, 0.36f},
                         edge = {0.25f, 0.8f, 0};
                    triangle(root, edge, ridge);
                    triangle(ridge, edge, (Vec3){0, 1, 0});
                }
        ball(5, 0.3f);
    }
}

static void framed_canvas(float width_m, float height_m) {
    move(0, FRAME_M, 0);
    paint(CANVAS);
    AT(0, 0, 0.03f) panel(width_m, height_m);
    smooth(25);
    paint(BRASS);
    frame(width_m, height_m, POINTS({FRAME_M, 0}, {0.14f, 0.08f}, {0.115f, 0.1f}, {0.09f, 0.075f}));
    paint(MAHOGANY);
    frame(width_m, height_m, POINTS({0.09f, 0.075f}, {0.035f, 0.05f}));
    paint(BRASS);
    frame(width_m, height_m, POINTS({0.035f, 0.05f}, {0.02f, 0.062f}, {0, 0.03f}));
    AT(0, height_m / 2, 0.085f)
        AROUND_Z(2)
            MIRROR_X {
                move(width_m / 2 + 0.05f, height_m / 2 + 0.05f, 0);
                turn_z(-45);
                gilt_shell(0.15f);
            }
    AT(0, height_m + 0.085f, 0.09f) gilt_shell(0.21f);
    AT(0, -0.115f, 0.095f) raised_panel(0.28f, 0.08f, 0.012f);
}

static void picture_landscape(void) { framed_canvas(1.3f, 1); }
static void picture_portrait(void) { framed_canvas(0.9f, 1.2f); }

static Vec3 hanging_in_folds(Vec3 at_m) {
    at_m.z += 0.018f * sinf(at_m.x * 9) * (2.1f - at_m.y) / 2;
    return at_m;
}

static Vec3 banner_point(float u, float v) {
    return (Vec3){u * 0.9f - 0.45f, lerp(0.35f * fabsf(2 * u - 1), 2.08f, v), 0};
}

// The library's arms: an open book under a star, over the sea.
static void coat_of_arms(void) {
    paint(OCHRE);
    AT(0, 1.72f, 0) flat_star(5, 0.14f, 0.06f);
    AT(0, 0.72f, 0)
        ROW(2, 0, 0.14f, 0)
            ROW(3, 0.18f, 0, 0)
                FLAT({-0.09f, 0}, {0, 0.05f}, {0.09f, 0}, {0.09f, 0.05f}, {0, 0.1f},
                     {-0.09f, 0.05f});
    MIRROR_X {
        FLAT({0, 1.03f}, {0.3f, 1.06f}, {0.3f, 1.42f}, {0, 1.38f});
        paint(LINEN);
        AT(0, 0, 0.012f)
            FLAT({0.008f, 1.07f}, {0.12f, 1.12f}, {0.265f, 1.1f}, {0.265f, 1.46f}, {0.12f, 1.48f},
                 {0.008f, 1.43f});
    }
}

static void banner(void) {
    paint(BRASS);
    rod(5, (Vec3){-0.52f, 2.1f, 0.06f}, (Vec3){0.52f, 2.1f, 0.06f}, 0.022f);
    MIRROR_X {
        AT(0.54f, 2.1f, 0.06f) ball(6, 0.045f);
        rod(4, (Vec3){0.48f, 2.1f, 0}, (Vec3){0.48f, 2.1f, 0.06f}, 0.018f);
    }
    AT(0, 2.1f, 0.06f) {
        swinging_part("cloth", X_AXIS, 0.8f, 5.3f);
        move(0, -2.1f, 0);
        paint(INK_BLUE);
        sheet(6, 4, banner_point);
        paint(OCHRE);
        AT(0, 0, 0.008f) {
            span(0.3f);
            moulding(false,
                     POINTS({-0.39f, 2.08f}, {-0.39f, 0.38f}, {0, 0.08f}, {0.39f, 0.38f},
                            {0.39f, 2.08f}),
                     POINTS({0.04f, 0}, {0, 0}));
        }
        AT(0, 0, 0.016f) coat_of_arms();
        AT(0, -0.14f, 0) LATHE(5, {0, 0}, {0.04f, 0}, {0.015f, 0.09f}, {0.028f, 0.12f}, {0, 0.16f});
        warp(hanging_in_folds);
    }
}

// A thread of the web: `spoke` counts from the left along the top edge's half circle.
static Vec2 web_point(float spoke, float out) {
    float angle_rad = PI * spoke / 6;
    return (Vec2){-0.5f * out * cosf(angle_rad), -0.72f * out * sinf(angle_rad)};
}

// Its top is out from the wall, on the ceiling, and its foot touches the wall.
static Vec3 slung_across_corner(Vec3 at_m) {
    at_m.z += 0.02f + 0.45f * saturate(1 + at_m.y / 0.8f);
    return at_m;
}

static void cobweb(void) {
    move(0, 0.8f, 0);
    GROUP {
        shade(0.7f);
        for (int spoke = 1; spoke < 6; spoke++)
            stroke((Vec2){0, 0}, web_point(spoke, spoke == 3 ? 1.11f : 1.05f), 0.007f);
        for (int turn = 1; turn <= 4; turn++)
            for (int spoke = 0; spoke < 6; spoke++) {
                if (turn == 4 && spoke == 4) continue; // torn
                float out = (float)turn / 4;
                Vec2 sag_m = web_point((float)spoke + 0.5f, out * 0.87f);
                stroke(web_point(spoke, out), sag_m, 0.006f);
                stroke(sag_m, web_point(spoke + 1, out), 0.006f);
            }
        warp(slung_across_corner);
    }
    AT(0.2f, 0, 0.4f) {
        swinging_part("spider", Z_AXIS, 5, 2.2f);
        shade(0.7f);
        rod(3, (Vec3){0, 0, 0}, (Vec3){0, -0.6f, 0}, 0.003f);
        move(0, -0.62f, 0);
        paint(PLUM);
        ball(6, 0.04f);
        MIRROR_X {
            for (int leg = 0; leg < 3; leg++)
                TURNED(0, 0, 25 - 32.0f * (float)leg)
                    FLAT({0.02f, 0}, {0.07f, 0.03f}, {0.1f, -0.025f}, {0.067f, 0.012f});
            paint(BONE);
            AT(0.013f, -0.005f, 0.04f) disc(5, 0.011f);
        }
    }
}

int main(void) {
    BAKE(picture_landscape, ON_WALL);
    BAKE(picture_portrait, ON_WALL);
    BAKE(banner, ON_WALL);
    BAKE(cobweb, IN_AIR);
}
