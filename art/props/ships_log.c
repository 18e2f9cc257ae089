// The captain's log as it comes home: wet, weedy, and flapping.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

static const Material GHOST_INK = {"ghost_light", {0.02f, 0.1f, 0.08f}, 0, {0.15f, 0.9f, 0.7f}};

static void half(void) {
    paint(OXBLOOD);
    AT(0.17f, 0, 0) box(0.34f, 0.025f, 0.46f, 0.008f);
    paint(BRASS);
    MIRROR_Z
        AT(0.31f, -0.005f, 0.2f) box(0.08f, 0.036f, 0.08f, 0.008f);
    paint(PAPER);
    AT(0.155f, 0.025f, 0) box(0.3f, 0.04f, 0.41f, 0.01f);
    paint(GHOST_INK);
    ROW(6, 0, 0, 0.055f)
        AT(0.16f, 0.065f, 0) box(random_between(0.14f, 0.23f), 0.002f, 0.014f, 0);
    paint(LEAF);
    TUBE(4, 2, {0.2f, 0.07f, 0.12f, 0.008f}, {0.28f, 0.07f, 0.22f, 0.02f},
         {0.3f, -0.03f, 0.27f, 0.018f}, {0.27f, -0.12f, 0.26f, 0.005f});
}

static void ships_log(void) {
    move(0, 0.16f, 0);
    turn_x(28);
    MIRROR_X {
        turn_z(16);
        swinging_part("cover", Z_AXIS, 13, 0.9f);
        half();
    }
    paint(PAPER);
    for (int leaf = 0; leaf < 3; leaf++)
        AT(0, 0.05f, 0) {
            swinging_part("leaf", Z_AXIS, 30, 0.7f + 0.17f * leaf);
            turn_z(55 + 35 * leaf);
            AT(0.14f, 0, 0) box(0.28f, 0.004f, 0.39f, 0);
        }
}

int main(void) { BAKE(ships_log, IN_AIR); }
