// Doors, gates, their keys, and the way out of the library. A leaf is a metre wide and hinged at
// x = -0.5.
#include "props/kit/joinery.h"
#include "props/kit/locks.h"
#include "props/kit/seaside.h"

#include <stdio.h>

#define LEAF_HEIGHT_M 2.3f

static void key(int lock) {
    paint(lock_paint(lock));
    AT(0, 0.385f, 0) {
        lock_band(lock, 0.1f, 0.045f);
        spinning_part("jewel", Y_AXIS, 2.5f);
        smooth(0);
        blob(1, (Vec3){0.028f, 0.038f, 0.028f}, 0);
    }
    smooth(35);
    float neck_m = lock == 2 ? 0.315f : 0.29f;
    LATHE(8, {0, 0}, {0.022f, 0.012f}, {0.02f, 0.2f}, {0.037f, 0.215f}, {0.02f, 0.232f},
          {0.042f, 0.255f}, {0.022f, 0.275f}, {0.022f, neck_m});
    AT(0.03f, 0.025f, 0) box(0.04f, 0.125f, 0.024f, 0);
    AT(0.072f, 0.072f, 0)
        ROW(lock == 3 ? 3 : 2, 0, lock == 3 ? 0.047f : 0.094f, 0)
            box(0.085f - 0.007f * copy_index() * (lock - 1), 0.031f, 0.028f, 0.007f);
    gradient(0, grey(0.6f), 0.45f, grey(1.1f));
}

static void hang_on_hinge(void) {
    move(-0.5f, 0, 0);
    driven_part("leaf", Y_AXIS, 100);
    move(0.5f, 0, 0);
}

static void strap_hinges(float depth_m) {
    AT(-0.49f, 1.2f, 0)
        ROW(2, 0, 1.66f, 0) {
            EXTRUDE(depth_m, 0, {0, -0.04f}, {0.36f, -0.022f}, {0.41f, -0.055f}, {0.52f, 0},
                    {0.41f, 0.055f}, {0.36f, 0.022f}, {0, 0.04f});
            AT(0.01f, -0.08f, 0) cylinder(6, depth_m * 0.55f, 0.16f, 0);
        }
}

static void ring_handles(float depth_m) {
    MIRROR_Z
        AT(0.39f, 1.02f, depth_m / 2)
            TURNED(90, 0, 0) {
                cone(8, 0.05f, 0.02f, 0.035f);
                AT(0, 0.028f, 0.06f) ring(8, 4, 0.06f, 0.013f);
            }
}

static void door(int lock) {
    static const Material *const PADDING[] = {&MOSS, &TEAL, &INK_BLUE, &PLUM};
    hang_on_hinge();
    paint(WALNUT);
    box(0.98f, LEAF_HEIGHT_M - 0.01f, 0.04f, 0);
    paint(OAK);
    GROUP {
        span(1.2f);
        MIRROR_X
            AT(0.43f, 0, 0) box(0.135f, LEAF_HEIGHT_M, 0.09f, 0.012f);
    }
    box(0.74f, 0.24f, 0.08f, 0);
    AT(0, 0.9f, 0) box(0.74f, 0.16f, 0.08f, 0.01f);
    Vec2 head_m[11] = {{-0.37f, LEAF_HEIGHT_M}, {0.37f, LEAF_HEIGHT_M}};
    arc(head_m + 2, 9, (Vec2){0, 1.82f}, (Vec2){0.37f, 0.33f}, 0, 180);
    extrude(0.08f, 0, head_m, 11);
    MIRROR_Z
        AT(0, 0, 0.02f) {
            AT(0, 0.28f, 0)
                ROW(2, 0.34f, 0, 0) raised_panel(0.29f, 0.58f, 0.018f);
            // Studded leather above, to keep the noise out.
            paint(*PADDING[lock]);
            AT(0, 1.06f, 0.004f) panel(0.74f, 1.1f);
            paint(BRASS);
            for (int nail = 0; nail < 7; nail++)
                AT(0, 1.8f, 0.004f)
                    TURNED(0, 0, 30 * nail - 90)
                        AT(0, 0.3f, 0) stud(0.02f);
            AT(0, 0.04f, 0.022f) panel(0.7f, 0.15f);
            if (lock == 0)
                AT(0, 1.55f, 0.005f) star(8, 0.22f, 0.03f);
        }
    paint(BRASS);
    AT(0, 0.02f, 0) ring_handles(0.09f);
    AT(-0.48f, 1.08f, 0)
        ROW(3, 0, 0.85f, 0) cylinder(6, 0.055f, 0.15f, 0);
    if (lock > 0)
        AT(0, 1.52f, 0) lock_plate(lock, 0.14f);
}

// Knocked together from a wreck's planks. They reach into the sand, which is seldom level.
static void gate(int lock) {
    hang_on_hinge();
    paint(DRIFTWOOD);
    AT(0, -0.15f, 0)
        ROW(5, 0.2f, 0, 0) {
            float height_m = LEAF_HEIGHT_M + random_between(0.02f, 0.11f);
            rough_board(0.19f, height_m, 0.05f);
            mottle((Vec3){0.7f, 1.1f, 1.2f}, 0.6f);
            gradient(0, DAMP_STAIN, 1.2f, grey(1.2f));
        }
    paint(SHIP_OAK);
    AT(0, 1.12f, 0)
        ROW(2, 0, 1.66f, 0) box(0.98f, 0.16f, 0.11f, 0.015f);
    timber((Vec3){-0.4f, 0.42f, 0}, (Vec3){0.4f, 1.98f, 0}, 0.09f, 0.14f);
    paint(IRON);
    shade(1.4f);
    strap_hinges(0.13f);
    ring_handles(0.06f);
    if (lock > 0)
        AT(0, 1.45f, 0) lock_plate(lock, 0.16f);
}

static const Material DAWN = {"dawn", {0.9f, 0.7f, 0.4f}, 0, {2.6f, 1.5f, 0.55f}};

// Hinged at the origin and reaching 0.78 m along -x. The light shows between its glazing bars.
static void exit_leaf(void) {
    driven_part("leaf", Y_AXIS, 100);
    move(-0.39f, 0, 0);
    paint(MAHOGANY);
    span(1.2f);
    MIRROR_X
        AT(0.325f, 0, 0) box(0.12f, 2.2f, 0.07f, 0.012f);
    box(0.54f, 1.1f, 0.05f, 0);
    AT(0, 2.06f, 0) box(0.54f, 0.14f, 0.06f, 0);
    MIRROR_Z
        AT(0, 0.2f, 0.025f) raised_panel(0.44f, 0.72f, 0.018f);
    paint(BRASS);
    MIRROR_X
        for (int end = -1; end <= 1; end += 2) {
            timber((Vec3){0.27f, 1.58f, 0}, (Vec3){0, 1.58f + end * 0.49f, 0}, 0.025f, 0.025f);
            timber((Vec3){0, 1.58f, 0}, (Vec3){0.27f, 1.58f + end * 0.49f, 0}, 0.02f, 0.025f);
        }
    TUBE(5, 2, {-0.32f, 0.9f, 0.03f, 0.014f}, {-0.32f, 0.95f, 0.09f, 0.018f},
         {-0.32f, 1.2f, 0.09f, 0.018f}, {-0.32f, 1.25f, 0.03f, 0.014f});
}

static void exit_column(void) {
    paint(MARBLE);
    box(0.32f, 0.4f, 0.42f, 0.025f);
    AT(0, 2.14f, 0) box(0.32f, 0.1f, 0.42f, 0.02f);
    paint(WALNUT);
    AT(0, 0, -0.1f) box(0.28f, 2.2f, 0.19f, 0);
    move(0, 0, 0.08f);
    paint(TEAL);
    LATHE(10, {0.1f, 0.45f}, {0.112f, 1}, {0.085f, 1.98f});
    paint(GOLD);
    LATHE(10, {0.135f, 0.4f}, {0.135f, 0.45f}, {0.1f, 0.5f});
    LATHE(10, {0.085f, 1.92f}, {0.11f, 1.95f}, {0.09f, 1.99f}, {0.15f, 2.14f});
}

static void exit_library(void) {
    MIRROR_X {
        AT(0.93f, 0, 0) exit_column();
        AT(0.78f, 0.03f, 0.06f) exit_leaf();
    }
    paint(MARBLE);
    box(1.56f, 0.03f, 0.4f, 0);
    paint(WALNUT);
    AT(0, 0, -0.17f)
        ROW(4, 0.4f, 0, 0) box(0.4f, 2.24f, 0.05f, 0);
    paint(MAHOGANY);
    TURNED(0, 180, 0)
        AT(0, 0.68f, 0.196f)
            ROW(3, 0.52f, 0, 0)
                ROW(2, 0, 1, 0) raised_panel(0.44f, 0.9f, 0.025f);
    paint(WALNUT);
    AT(0, 2.24f, 0) box(2.24f, 0.13f, 0.44f, 0.03f);
    paint(DAWN);
    AT(0, 0.03f, -0.13f) {
        panel(1.6f, 2.22f);
        gradient(0, grey(1), 2.2f, (Vec3){0.7f, 0.45f, 0.25f});
    }

    move(0, 2.37f, 0); // a fanlight, barred like the rising sun
    Vec2 arch_m[11];
    arc(arch_m, 11, (Vec2){0, 0}, (Vec2){0.82f, 0.46f}, 0, 180);
    extrude(0.1f, 0, arch_m, 11);
    MIRROR_Z {
        paint(MAHOGANY);
        moulding(false, arch_m, 11,
                 POINTS({0.19f, 0}, {0.19f, 0.2f}, {0.12f, 0.2f}, {0.04f, 0.14f}));
        paint(GOLD);
        moulding(false, arch_m, 11, POINTS({0.04f, 0.14f}, {0.01f, 0.16f}, {-0.02f, 0.05f}));
    }
    paint(IRON);
    for (int ray = 1; ray < 10; ray++)
        timber((Vec3){0, 0, 0}, (Vec3){arch_m[ray].x, arch_m[ray].y, 0}, 0.12f, 0.025f);
    paint(GOLD);
    blob(3, (Vec3){0.22f, 0.18f, 0.1f}, 0);
    MIRROR_X
        AT(0, 0.42f, 0.22f) { // an open book for a keystone
            paint(OXBLOOD);
            EXTRUDE(0.04f, 0, {0, -0.03f}, {0.22f, 0.01f}, {0.22f, 0.25f}, {0, 0.21f});
            paint(PAPER);
            EXTRUDE(0.09f, 0.012f, {0, 0}, {0.08f, 0.035f}, {0.195f, 0.035f}, {0.195f, 0.26f},
                    {0.08f, 0.265f}, {0, 0.22f});
        }
}

static void bake_for_lock(const char *kind, int lock, void (*model)(int lock)) {
    char name[16];
    snprintf(name, sizeof name, "%s_%d", kind, lock);
    start_model(name, IN_AIR);
    model(lock);
    finish_model();
}

int main(void) {
    for (int lock = 0; lock <= 3; lock++) {
        if (lock > 0) bake_for_lock("key", lock, key);
        bake_for_lock("door", lock, door);
        bake_for_lock("gate", lock, gate);
    }
    BAKE(exit_library, ON_FLOOR);
}
