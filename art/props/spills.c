// The small things that fly out of furniture. Each is a particle, so each has few triangles.
#include "props/kit/books.h"
#include "props/kit/seaside.h"

static void spilt_card(void) {
    paint(PAPER);
    AT(0, 0.002f, 0.06f)
        TURNED(-90, 0, 0) {
            panel(0.17f, 0.12f);
            two_sided();
            AT(0, 0.015f, 0.002f) lines_of_writing(2, 0.13f, 0.08f);
        }
}

static void spilt_leaf(void) {
    paint(LEAF);
    shade(1.5f);
    TURNED(-90, 0, 0) {
        FLAT({0, -0.09f}, {0.035f, -0.02f}, {0, 0.09f}, {-0.035f, -0.02f});
        two_sided();
    }
}

static void spilt_coin(void) { gold_coin(0.045f); }

static void coconut(void) {
    paint(WALNUT);
    shade(1.8f);
    AT(0, 0.11f, 0) blob(2, (Vec3){0.13f, 0.125f, 0.15f}, 0.08f);
    paint(INK);
    AT(0, 0.12f, 0.135f)
        AROUND_Z(3)
            AT(0, 0.04f, 0) ball(4, 0.02f);
}

static void music_note(void) {
    paint((Material){"note", {0.9f, 0.8f, 0.5f}, 0, {1.4f, 1.1f, 0.5f}});
    blob(1, (Vec3){0.04f, 0.03f, 0.03f}, 0);
    AT(0.03f, 0, 0)
        EXTRUDE(0.014f, 0, {-0.006f, 0}, {0.008f, 0}, {0.008f, 0.1f}, {0.06f, 0.06f},
                {0.04f, 0.12f}, {-0.006f, 0.16f});
}

static void bat(void) {
    paint(PLUM);
    shade(0.7f);
    blob(1, (Vec3){0.04f, 0.055f, 0.04f}, 0);
    MIRROR_X {
        TUBE(3, 1, {0.018f, 0.03f, 0, 0.016f}, {0.035f, 0.09f, 0, 0.002f});
        GROUP {
            paint((Material){"bat_eyes", {1, 0.8f, 0.2f}, 0, {2.5f, 1.8f, 0.3f}});
            AT(0.014f, 0.018f, 0.03f) ball(4, 0.01f);
        }
        swinging_part("wing", Z_AXIS, 45, 0.16f);
        FLAT({0.02f, -0.03f}, {0.07f, -0.01f}, {0.1f, -0.05f}, {0.14f, -0.005f}, {0.21f, -0.03f},
             {0.12f, 0.07f}, {0.02f, 0.02f});
        two_sided();
    }
}

int main(void) {
    BAKE(spilt_card, IN_AIR);
    BAKE(spilt_leaf, IN_AIR);
    BAKE(spilt_coin, IN_AIR);
    BAKE(coconut, IN_AIR);
    BAKE(music_note, IN_AIR);
    BAKE(bat, IN_AIR);
}
