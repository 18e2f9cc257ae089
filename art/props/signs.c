// Things to read. The game letters a level's words on each `lettering` panel, which is 3 to 1.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

static void lettered(float width_m, Vec3 ground) {
    GROUP {
        paint((Material){LETTERING.name, ground, LETTERING.gloss});
        panel(width_m, width_m / 3);
    }
}

// 1.4 by 0.62 m, centred on z = 0.
static void signboard(void) {
    paint(WALNUT);
    EXTRUDE(0.05f, 0.012f, {-0.62f, 0}, {0.62f, 0}, {0.64f, 0.06f}, {0.7f, 0.08f}, {0.7f, 0.44f},
            {0.64f, 0.46f}, {0.62f, 0.52f}, {0.24f, 0.52f}, {0.12f, 0.6f}, {0, 0.62f},
            {-0.12f, 0.6f}, {-0.24f, 0.52f}, {-0.62f, 0.52f}, {-0.64f, 0.46f}, {-0.7f, 0.44f},
            {-0.7f, 0.08f}, {-0.64f, 0.06f});
}

static void sign_face(void) {
    AT(0, 0.065f, 0.025f) {
        AT(0, 0, 0.005f) lettered(1.17f, LETTERING.colour);
        paint(BRASS);
        frame(1.17f, 0.39f, POINTS({0.022f, 0}, {0.011f, 0.016f}, {0, 0.004f}));
        AT(0, 0.48f, 0.003f) flat_star(4, 0.045f, 0.018f);
        MIRROR_X
            AT(0.65f, 0.195f, 0) stud(0.02f);
    }
}

static void sign(void) {
    move(0, 0, 0.025f);
    turn_z(1.2f);
    signboard();
    sign_face();
}

static void hanging_sign(void) {
    paint(IRON);
    MIRROR_X
        AT(0.48f, -0.03f, 0) cone(6, 0.025f, 0.06f, 0.03f);
    swinging_part("board", X_AXIS, 2.5f, 3.1f);
    MIRROR_X
        AT(0.48f, -0.02f, 0) chain(0.52f, 5);
    move(0, -1.05f, 0);
    signboard();
    AROUND_Y(2) sign_face();
}

static void plaque(void) {
    paint(MAHOGANY);
    AT(0, 0, 0.012f) box(0.84f, 0.36f, 0.04f, 0.014f);
    paint(BRASS);
    AT(0, 0.035f, 0.03f) raised_panel(0.77f, 0.29f, 0.01f);
    AT(0, 0.065f, 0.044f) lettered(0.69f, (Vec3){0.03f, 0.018f, 0.012f});
    MIRROR_X
        AT(0.36f, 0.18f, 0.04f)
            ROW(2, 0, 0.235f, 0) stud(0.011f);
}

static void pen_line(const Vec2 *points_m, int count) {
    for (int i = 0; i + 1 < count; i++) stroke(points_m[i], points_m[i + 1], 0.014f);
}

// Someone drew what they saw, and someone else a fine that only grows.
static void doodles(void) {
    paint(INK_BLUE);
    AT(0.55f, 0, 0) {
        pen_line(POINTS({-0.15f, 0.02f}, {-0.13f, 0.25f}, {-0.07f, 0.34f}, {0.03f, 0.36f},
                        {0.12f, 0.28f}, {0.16f, 0.02f}, {0.09f, 0.08f}, {0.05f, 0.01f}, {0, 0.08f},
                        {-0.05f, 0.01f}, {-0.09f, 0.08f}, {-0.15f, 0.02f}));
        MIRROR_X
            AT(0.045f, 0.25f, 0) disc(5, 0.022f);
        AT(0, 0.17f, 0) disc(6, 0.03f);
    }
    pen_line(POINTS({-0.75f, 0.37f}, {-0.74f, 0.02f}, {-0.1f, 0.03f}));
    paint(OXBLOOD);
    pen_line(
        POINTS({-0.7f, 0.07f}, {-0.52f, 0.09f}, {-0.36f, 0.15f}, {-0.24f, 0.25f}, {-0.17f, 0.37f}));
    pen_line(POINTS({-0.24f, 0.34f}, {-0.17f, 0.37f}, {-0.15f, 0.3f}));
    paint(OCHRE);
    shade(1.4f);
    AT(0.16f, 0.14f, 0)
        TURNED(0, 0, 9) panel(0.13f, 0.13f);
}

static void whiteboard(void) {
    const Vec3 white = {0.72f, 0.76f, 0.76f};
    AT(0, 0.05f, 0) {
        paint(STEEL);
        frame(1.9f, 1.1f, POINTS({0.05f, 0}, {0.04f, 0.04f}, {0.01f, 0.04f}, {0, 0.02f}));
        paint((Material){"enamel", white, 0.1f});
        AT(0, 0, 0.02f) panel(1.9f, 1.1f - 1.9f / 3);
        AT(0, 1.1f - 1.9f / 3, 0.02f) lettered(1.9f, white);
        AT(0, 0.05f, 0.024f) doodles();
    }
    paint(STEEL);
    AT(0, 0, 0.06f) box(1.2f, 0.025f, 0.1f, 0.008f);
    paint(OXBLOOD);
    rod(5, (Vec3){-0.4f, 0.038f, 0.08f}, (Vec3){-0.26f, 0.038f, 0.09f}, 0.013f);
    paint(INK_BLUE);
    AT(0.3f, 0.025f, 0.078f) box(0.16f, 0.05f, 0.06f, 0.01f);
}

static void pinned_notice(Vec3 colour, float width_m, float height_m) {
    turn_z(random_between(-9, 9));
    paint(MATT);
    tint(colour);
    panel(width_m, height_m);
    AT(0, 0.025f, 0.003f)
        lines_of_writing((int)(height_m / 0.07f), width_m * 0.75f, height_m * 0.65f);
    paint(OXBLOOD);
    AT(0, height_m - 0.03f, 0) stud(0.018f);
}

static void notice_board(void) {
    move(0, 0.07f, 0);
    paint(OAK);
    smooth(25);
    frame(1.26f, 0.8f, POINTS({0.07f, 0}, {0.06f, 0.05f}, {0.015f, 0.05f}, {0, 0.015f}));
    paint(MOSS);
    AT(0, 0, 0.015f) panel(1.26f, 0.8f);
    move(0, 0, 0.02f);
    AT(-0.42f, 0.33f, 0) pinned_notice(PAPER.colour, 0.28f, 0.4f);
    AT(-0.36f, 0.06f, 0) pinned_notice((Vec3){0.75f, 0.55f, 0.15f}, 0.22f, 0.2f);
    AT(-0.04f, 0.1f, 0) pinned_notice((Vec3){0.45f, 0.6f, 0.7f}, 0.26f, 0.34f);
    AT(0, 0.52f, 0) pinned_notice((Vec3){0.75f, 0.42f, 0.38f}, 0.3f, 0.2f);
    AT(0.38f, 0.2f, 0) pinned_notice(PAPER.colour, 0.34f, 0.48f);
}

static void exit_sign(void) {
    paint(IRON);
    AT(0, 0, 0.04f) box(0.6f, 0.26f, 0.1f, 0.02f);
    paint((Material){"green_glass", {0.03f, 0.2f, 0.07f}, 0.6f, {0.02f, 0.3f, 0.08f}});
    AT(0, 0.03f, 0.093f) panel(0.54f, 0.2f);
    paint((Material){"green_letters", {0.4f, 0.8f, 0.5f}, 0, {0.7f, 2.4f, 1}});
    move(0, 0.06f, 0.097f);
    const float top_m = 0.14f, pen_m = 0.028f;
    AT(-0.205f, 0, 0) {
        panel(pen_m, top_m);
        AT(0.05f, 0.056f, 0)
            ROW(3, 0, 0.056f, 0) panel(0.075f, pen_m);
    }
    AT(-0.035f, 0, 0)
        MIRROR_X
            FLAT({-0.058f, 0}, {-0.026f, 0}, {0.058f, top_m}, {0.026f, top_m});
    AT(0.065f, 0, 0) panel(pen_m, top_m);
    AT(0.165f, 0, 0) {
        panel(pen_m, top_m - pen_m);
        AT(0, top_m - pen_m, 0) panel(0.115f, pen_m);
    }
}

int main(void) {
    BAKE(sign, ON_WALL);
    BAKE(hanging_sign, IN_AIR);
    BAKE(plaque, ON_WALL);
    BAKE(whiteboard, ON_WALL);
    BAKE(notice_board, ON_WALL);
    BAKE(exit_sign, ON_WALL);
}
