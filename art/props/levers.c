// What a player throws or winds. Each shows by its pose alone whether it is on.
#include "props/kit/joinery.h"
#include "props/kit/seaside.h"

// It leans to the left while it is off, and is thrown across the player's view.
static void throw_to_the_right(void) {
    driven_part("arm", Z_AXIS, -76);
    turn_z(38);
}

static void lever(void) {
    paint(IRON);
    shade(1.6f);
    smooth(30);
    LATHE(8, {0.27f, 0}, {0.27f, 0.06f}, {0.14f, 0.14f}, {0.09f, 0.62f}, {0.2f, 0.72f}, {0, 0.72f});
    move(0, 0.74f, 0);
    Vec2 quadrant_m[9] = {{0, -0.06f}};
    arc(quadrant_m + 1, 8, (Vec2){0, 0}, (Vec2){0.3f, 0.3f}, 25, 155);
    MIRROR_Z
        AT(0, 0, 0.055f) {
            paint(BRASS);
            extrude(0.03f, 0.008f, quadrant_m, 9);
            paint(INK);
            AT(0, 0, 0.015f) stud(0.05f);
            AT(-0.14f, 0.18f, 0.017f) stroke((Vec2){-0.035f, 0}, (Vec2){0.035f, 0}, 0.018f);
            AT(0.14f, 0.18f, 0.017f) flat_star(5, 0.055f, 0.024f);
        }
    throw_to_the_right();
    paint(STEEL);
    TUBE(6, 1, {0, 0, 0, 0.034f}, {0, 0.6f, 0, 0.022f});
    paint(GLAZE);
    tint(SCARLET);
    AT(0, 0.64f, 0) ball(10, 0.08f);
}

static void crank(void) {
    paint(IRON);
    shade(1.6f);
    smooth(30);
    LATHE(8, {0.3f, 0}, {0.3f, 0.07f}, {0.12f, 0.16f}, {0.08f, 0.92f});
    AT(0, 0.9f, -0.03f) box(0.24f, 0.28f, 0.22f, 0.03f);
    // A flag climbs out of the gearbox as it is wound.
    AT(0, 0.92f, -0.07f) {
        sliding_part("rack", Y_AXIS, 0.55f);
        paint(STEEL);
        AT(0, -0.4f, 0.04f) box(0.04f, 0.72f, 0.03f, 0);
        paint(GOLD);
        AT(0, 0.37f, 0.04f)
            AROUND_Y(2) star(5, 0.11f, 0.03f);
    }
    move(0, 1.04f, 0.13f);
    driven_part("wheel", Z_AXIS, -720);
    paint(BRASS);
    AROUND_Z(5) rod(4, (Vec3){0, 0, 0}, (Vec3){0, 0.27f, 0}, 0.02f);
    turn_x(90);
    ring(14, 5, 0.27f, 0.03f);
    AT(0, -0.06f, 0) cylinder(8, 0.06f, 0.11f, 0.015f);
    paint(GLAZE);
    tint(SCARLET);
    AT(0.27f, 0, 0) LATHE(7, {0.02f, 0}, {0.042f, 0.13f}, {0.03f, 0.19f}, {0, 0.2f});
}

static void tiller(void) {
    MIRROR_Z
        AT(0, 0, 0.11f) {
            paint(SHIP_OAK);
            EXTRUDE(0.1f, 0.02f, {-0.26f, -FOOTING_M}, {0.26f, -FOOTING_M}, {0.22f, 0.2f},
                    {0.12f, 0.74f}, {0, 0.8f}, {-0.12f, 0.74f}, {-0.22f, 0.2f});
            gradient(0, WEED_STAIN, 0.5f, grey(1.2f));
            paint(BRASS);
            AT(0, 0.64f, 0.05f) stud(0.06f);
        }
    move(0, 0.64f, 0);
    throw_to_the_right();
    paint(PINE);
    TUBE(6, 2, {0, -0.22f, 0, 0.05f}, {0.02f, 0.3f, 0, 0.05f}, {0, 0.72f, 0, 0.032f});
    AT(0, 0.5f, 0) lashing(0.04f, 3);
    AT(0, 0.8f, 0) {
        resize(0.1f);
        skull();
    }
}

static void capstan(void) {
    paint(SHIP_OAK);
    smooth(30);
    LATHE(10, {0.52f, -FOOTING_M}, {0.52f, 0.1f}, {0.44f, 0.15f}, {0, 0.15f});
    gradient(0, WEED_STAIN, 0.3f, grey(1));
    AT(0, 1.02f, 0) { // a pennant comes up through its head as it is wound
        sliding_part("pennant", Y_AXIS, 0.6f);
        paint(PINE);
        rod(4, (Vec3){0, -0.7f, 0}, (Vec3){0, 0.1f, 0}, 0.02f);
        paint(MATT);
        tint(SCARLET);
        FLAT({0, -0.2f}, {0.28f, -0.1f}, {0, -0.01f});
        two_sided();
    }
    driven_part("drum", Y_AXIS, -405);
    paint(OAK);
    LATHE(8, {0.38f, 0.15f}, {0.23f, 0.42f}, {0.22f, 0.66f}, {0.3f, 0.8f}, {0.38f, 0.82f},
          {0.38f, 1}, {0.26f, 1.08f}, {0, 1.1f});
    AT(0, 0.42f, 0) lashing(0.24f, 4);
    AROUND_Y(4) {
        paint(PINE);
        TUBE(5, 1, {0, 0.91f, 0.3f, 0.045f}, {0, 0.93f, 0.72f, 0.032f});
        paint(BRASS);
        TURNED(0, 45, 0)
            AT(0, 0.91f, 0.355f) stud(0.05f);
    }
}

int main(void) {
    BAKE(lever, ON_FLOOR);
    BAKE(crank, ON_FLOOR);
    BAKE(tiller, ON_FLOOR);
    BAKE(capstan, ON_FLOOR);
}
