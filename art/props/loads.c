// What is carried, and where it belongs. A load stands on its origin. A socket's seat is 1 m up,
// and bears the outline of what it is waiting for.
#include "props/kit/books.h"
#include "props/kit/joinery.h"
#include "props/kit/seaside.h"

#define SEAT_M 1.0f

static const Material WAITING = {"waiting", {0.8f, 0.7f, 0.4f}, 0, {0.9f, 0.7f, 0.3f}};

static void load_book(void) {
    AT(0, 0.22f, -0.07f)
        TURNED(90, 0, 0) closed_book((Vec3){0.34f, 0.14f, 0.44f}, INK_BLUE.colour);
    paint(GOLD);
    MIRROR_Z
        AT(0, 0.22f, 0.073f) {
            flat_star(8, 0.09f, 0.04f);
            AROUND_Z(2)
                MIRROR_X
                    FLAT({0.17f, 0.22f}, {0.09f, 0.22f}, {0.17f, 0.14f});
        }
    paint(BRASS);
    AT(0.15f, 0.18f, 0) box(0.07f, 0.08f, 0.16f, 0.01f);
}

static void socket(void) {
    paint(WALNUT);
    smooth(40);
    LATHE(8, {0.26f, 0}, {0.26f, 0.07f}, {0.08f, 0.18f}, {0.06f, 0.6f}, {0.1f, 0.7f}, {0.05f, 0.8f},
          {0.16f, 0.96f});
    AT(0, SEAT_M - 0.05f, 0) box(0.48f, 0.05f, 0.3f, 0.014f);
    AT(0, SEAT_M, -0.1f)
        EXTRUDE(0.04f, 0.01f, {-0.22f, 0}, {0.22f, 0}, {0.22f, 0.48f}, {0, 0.58f}, {-0.22f, 0.48f});
    paint(BRASS);
    AT(0, SEAT_M, 0.12f) box(0.42f, 0.04f, 0.02f, 0);
    paint(WAITING);
    AT(0, SEAT_M + 0.03f, -0.078f) frame(0.28f, 0.38f, POINTS({0.014f, 0}, {0, 0}));
}

static void lightning_bolt(void) {
    FLAT({0.02f, 0.1f}, {-0.05f, -0.015f}, {-0.005f, -0.015f}, {-0.025f, -0.1f}, {0.05f, 0.025f},
         {0.005f, 0.025f});
}

static void load_fuse(void) {
    paint(COPPER);
    cylinder(10, 0.1f, 0.09f, 0.015f);
    AT(0, 0.33f, 0) cylinder(10, 0.1f, 0.09f, 0.015f);
    paint((Material){"fuse_glass", {0.5f, 0.75f, 0.8f}, 0.9f, {0.12f, 0.3f, 0.36f}});
    AT(0, 0.09f, 0) cone(10, 0.082f, 0.082f, 0.24f);
    paint(INK);
    AROUND_Y(2)
        AT(0, 0.21f, 0.084f) lightning_bolt();
}

static void fuse_box(void) {
    paint(IRON);
    shade(1.6f);
    box(0.44f, 0.06f, 0.36f, 0.015f);
    MIRROR_X
        rod(6, (Vec3){0.12f, 0.05f, -0.04f}, (Vec3){0.12f, SEAT_M - 0.05f, -0.04f}, 0.04f);
    move(0, SEAT_M, 0);
    paint(TEAL);
    AT(0, -0.06f, -0.14f) box(0.44f, 0.58f, 0.03f, 0);
    AT(0, 0.2f, 0)
        ROW(2, 0, 0.52f, 0) box(0.46f, 0.05f, 0.3f, 0.012f);
    MIRROR_X
        AT(0.21f, -0.02f, -0.02f) box(0.03f, 0.5f, 0.24f, 0);
    paint(COPPER);
    AT(0, 0.205f, 0)
        ROW(2, 0, 0.44f, 0) cylinder(8, 0.115f, 0.035f, 0.008f);
    paint(WAITING);
    AT(0, 0.22f, -0.122f) lightning_bolt();
}

// An owl, like the ship's figurehead.
static void load_idol(void) {
    paint(GOLD);
    smooth(60);
    LATHE(8, {0, 0}, {0.13f, 0}, {0.13f, 0.04f}, {0.08f, 0.06f}, {0.13f, 0.16f}, {0.1f, 0.26f},
          {0.13f, 0.33f}, {0.09f, 0.4f}, {0, 0.41f});
    TUBE(4, 1, {0, 0.32f, 0.11f, 0.022f}, {0, 0.27f, 0.15f, 0.003f});
    MIRROR_X {
        TUBE(4, 1, {0.05f, 0.38f, 0.03f, 0.035f}, {0.13f, 0.47f, 0.02f, 0.003f});
        AT(0.115f, 0.17f, -0.01f) blob(2, (Vec3){0.035f, 0.1f, 0.07f}, 0);
        AT(0.052f, 0.335f, 0.108f)
            TURNED(0, 20, 0) cut_gem(TURQUOISE, 0.04f);
    }
}

static void load_cannonball(void) {
    paint(IRON);
    shade(2.2f);
    AT(0, 0.16f, 0) ball(12, 0.16f);
    paint(BONE);
    AROUND_Y(2)
        AT(0, 0.16f, 0.16f)
            MIRROR_X
                stroke((Vec2){-0.04f, -0.04f}, (Vec2){0.04f, 0.04f}, 0.02f);
}

static void plinth(void) {
    paint(STONE);
    smooth(25);
    LATHE(6, {0.3f, -FOOTING_M}, {0.3f, 0.12f}, {0.2f, 0.2f}, {0.17f, 0.8f}, {0.27f, 0.88f},
          {0.27f, SEAT_M}, {0, SEAT_M});
    gradient(0, WEED_STAIN, 0.6f, grey(1.3f));
    paint(WAITING);
    AT(0, SEAT_M, 0) ring(12, 3, 0.17f, 0.014f);
    AROUND_Y(3)
        AT(0, 0.6f, 0.185f) flat_star(4, 0.07f, 0.025f);
}

int main(void) {
    BAKE(load_book, IN_AIR);
    BAKE(load_fuse, IN_AIR);
    BAKE(load_idol, IN_AIR);
    BAKE(load_cannonball, IN_AIR);
    BAKE(socket, ON_FLOOR);
    BAKE(fuse_box, ON_FLOOR);
    BAKE(plinth, ON_FLOOR);
}
