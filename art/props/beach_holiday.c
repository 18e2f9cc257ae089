// The crew's week at the seaside: deckchairs, bathing huts, and the library built again in sand.
#include "props/kit/joinery.h"
#include "props/kit/seaside.h"

static const Material WET_SAND = {"wet_sand", {0.78f, 0.6f, 0.34f}, 0.05f};
static const Material CANDLELIT = {"candlelit", {0.9f, 0.6f, 0.2f}, 0, {2.6f, 1.3f, 0.35f}};

static void stripe_paint(int stripe, Vec3 colour) {
    paint(MATT);
    tint(stripe % 2 ? IVORY : colour);
}

static Vec3 sling_point(float u, float v) {
    return (Vec3){0.12f * (u - 0.5f), lerp(0.36f, 1, v) - 0.27f * sinf(v * PI) * (1.3f - v),
                  lerp(0.5f, -0.52f, v)};
}

static void deckchair(void) {
    paint(PINE);
    MIRROR_X {
        timber((Vec3){0.37f, -0.1f, 0.5f}, (Vec3){0.34f, 1.05f, -0.56f}, 0.04f, 0.06f);
        timber((Vec3){0.33f, -0.1f, -0.62f}, (Vec3){0.33f, 0.4f, 0.55f}, 0.04f, 0.06f);
        timber((Vec3){0.4f, 0, -0.52f}, (Vec3){0.4f, 0.75f, -0.3f}, 0.035f, 0.05f);
    }
    rod(5, (Vec3){-0.36f, 0.36f, 0.5f}, (Vec3){0.36f, 0.36f, 0.5f}, 0.03f);
    rod(5, (Vec3){-0.36f, 1, -0.52f}, (Vec3){0.36f, 1, -0.52f}, 0.03f);
    hinged_part("sling", (Vec3){0, 1, -0.52f}, X_AXIS, -55);
    ROW(5, 0.12f, 0, 0) {
        stripe_paint(copy_index(), SCARLET);
        sheet(1, 6, sling_point);
    }
}

static Vec3 gore_point(float u, float v) {
    float turn_rad = (u - 0.5f) * TAU / 10;
    float radius_m = 1.45f * (1 - v) * (1 - 0.07f * sinf(u * PI));
    return (Vec3){radius_m * sinf(turn_rad), 0.55f * sinf(v * PI / 2), radius_m * cosf(turn_rad)};
}

static void parasol(void) {
    turn_x(9);
    paint(PINE);
    rod(6, (Vec3){0, -FOOTING_M, 0}, (Vec3){0, 2.75f, 0}, 0.035f);
    move(0, 2.05f, 0);
    driven_part("canopy", Y_AXIS, 360);
    AROUND_Y(10) {
        stripe_paint(copy_index(), MARIGOLD);
        sheet(2, 3, gore_point);
        GROUP {
            triangle((Vec3){-0.44f, 0, 1.37f}, (Vec3){0, -0.2f, 1.37f}, (Vec3){0.44f, 0, 1.37f});
            two_sided();
        }
    }
}

static void striped_wall(int boards, float board_m, Vec3 colour) {
    ROW(boards, board_m, 0, 0) {
        stripe_paint(copy_index(), colour);
        box(board_m, 2, 0.05f, 0);
    }
}

// On wheels, to be drawn into the sea with the bather inside.
static void bathing_hut(void) {
    paint(SHIP_OAK);
    AT(0, 0.3f, 0) box(1.6f, 0.1f, 1.7f, 0);
    AT(0, -0.2f, 0.98f) box(0.9f, 0.38f, 0.28f, 0.02f);
    MIRROR_X
        AT(0.86f, 0.42f, 0)
            TURNED(0, 0, 90) {
                paint(OXBLOOD);
                ring(10, 4, 0.55f, 0.05f);
                AROUND_Y(6) rod(4, (Vec3){0, 0, 0}, (Vec3){0.55f, 0, 0}, 0.03f);
            }
    move(0, 0.4f, 0);
    span(1);
    AROUND_Y(4)
        AT(0, 0, 0.75f) striped_wall(7, 0.22f, TURQUOISE);
    paint(MATT);
    tint(IVORY);
    AT(0, 2, 0) EXTRUDE(1.54f, 0, {-0.77f, 0}, {0.77f, 0}, {0, 0.55f});
    tint(SCARLET);
    MIRROR_X
        timber((Vec3){1, 1.88f, 0}, (Vec3){-0.02f, 2.62f, 0}, 1.95f, 0.08f);
    AT(0, 2.6f, 0.9f) cone(5, 0.06f, 0, 0.4f);
    paint(CANDLELIT);
    AT(0, 2.22f, 0.78f) disc(8, 0.12f);
    AT(0, 0.02f, 0.78f) dark_opening(0.8f, 1.85f);
    hinged_part("door", (Vec3){-0.42f, 0, 0.82f}, Y_AXIS, -115);
    paint(MATT);
    tint(SCARLET);
    AT(0, 0.02f, 0.82f) box(0.84f, 1.87f, 0.05f, 0.015f);
    paint(BRASS);
    AT(0.3f, 0.95f, 0.87f) ball(6, 0.04f);
    paint(INK);
    AT(0, 1.5f, 0.85f) FLAT({0, -0.13f}, {0.09f, 0}, {0, 0.13f}, {-0.09f, 0});
}

static void turret(float radius_m, float height_m) {
    paint(WET_SAND);
    cone(8, radius_m, 0.8f * radius_m, height_m);
    AT(0, height_m, 0)
        AROUND_Y(5)
            AT(0, 0, 0.62f * radius_m) box(0.45f * radius_m, 0.16f, 0.3f * radius_m, 0);
}

static void toy_bucket(void) {
    paint(GLAZE);
    tint(SCARLET);
    LATHE(8, {0, 0}, {0.14f, 0}, {0.2f, 0.32f}, {0.18f, 0.32f}, {0, 0.05f});
}

// Portico, dome and lit windows: the captain builds it afresh after every tide.
static void sand_library(void) {
    paint(WET_SAND);
    smooth(40);
    AT(0, -FOOTING_M, 0) cone(10, 2.2f, 1.65f, FOOTING_M + 0.25f);
    move(0, 0.25f, 0);
    box(2.3f, 1.25f, 1.4f, 0.06f);
    AT(0, 1.25f, -0.1f) {
        LATHE(10, {0.65f, 0}, {0.62f, 0.4f}, {0.68f, 0.45f}, {0.5f, 0.85f}, {0, 1.1f});
        paint(DRIFTWOOD);
        rod(4, (Vec3){0, 1, 0}, (Vec3){0, 1.75f, 0}, 0.02f);
        paint(PAPER);
        AT(0, 1.42f, 0) EXTRUDE(0.01f, 0, {0, 0}, {0.45f, 0.04f}, {0.42f, 0.3f}, {0, 0.3f});
    }
    MIRROR_X
        MIRROR_Z
            AT(1.15f, 0, 0.7f) turret(0.36f, 1.6f);
    MIRROR_Z {
        AT(0, 0, 0.98f)
            ROW(4, 0.38f, 0, 0) cone(6, 0.1f, 0.08f, 1.05f);
        AT(0, 1.05f, 0.85f) EXTRUDE(0.55f, 0.02f, {-0.8f, 0}, {0.8f, 0}, {0, 0.45f});
    }
    paint(CANDLELIT);
    AROUND_Y(4)
        AT(0, 0.3f, copy_index() % 2 ? 1.16f : 0.71f)
            ROW(copy_index() % 2 ? 2 : 3, 0.38f, 0, 0)
                FLAT({-0.08f, 0}, {0.08f, 0}, {0.08f, 0.45f}, {0, 0.56f}, {-0.08f, 0.45f});
    AT(0, 1.35f, -0.1f)
        AROUND_Y(10)
            AT(0, 0, 0.63f) panel(0.12f, 0.2f);
    AT(-0.3f, 0, 1.4f) toy_bucket();
}

// What a wave leaves of it.
static void sand_ruin(void) {
    paint(WET_SAND);
    shade(0.7f);
    blob(4, (Vec3){1.9f, 0.6f, 1.6f}, 0.2f);
    AT(0.6f, 0.1f, 0.3f)
        TURNED(18, 0, -24) turret(0.4f, 0.9f);
    AT(-0.5f, 0.85f, 0)
        TURNED(160, 0, 20) toy_bucket();
}

// Ringed every 0.2 m, so that the sea can be watched climbing it.
static void tide_pole(void) {
    paint(SHIP_OAK);
    AT(0, -2.5f, 0) cylinder(6, 0.12f, 2.5f, 0);
    for (int band = 0; band < 8; band++)
        AT(0, 0.2f * band, 0) {
            paint(MATT);
            tint(band % 2 ? IVORY : band < 4 ? grey(0.04f) : SCARLET);
            cylinder(6, 0.125f, 0.2f, 0);
        }
    paint(BONE);
    AT(0, 1.78f, 0) {
        resize(0.2f);
        skull();
    }
}

static Vec3 fluting(Vec3 at_m) {
    float wave = cosf(7 * atan2f(at_m.x, at_m.z + 0.6f) * 2);
    return (Vec3){at_m.x, at_m.y + 0.07f * wave * saturate(at_m.z + 0.6f), at_m.z};
}

static void clam_shell(float up) {
    GROUP {
        paint(GLAZE);
        tint((Vec3){0.75f, 0.62f, 0.72f});
        GROUP {
            stretch(1.2f, up, 1);
            LATHE(28, {0.5f, 0}, {0.38f, 0.17f}, {0, 0.27f});
            paint((Material){"nacre", {0.85f, 0.5f, 0.55f}, 0.8f});
            LATHE(28, {0, 0.14f}, {0.5f, 0});
        }
        warp(fluting);
    }
}

static void giant_clam(void) {
    move(0, 0.22f, 0);
    clam_shell(-1);
    hinged_part("lid", (Vec3){0, 0, -0.5f}, X_AXIS, -60);
    AT(0, 0.04f, 0) clam_shell(1);
}

// Laid in shells and slate. It has no letters: those are on the player's compass.
static void compass_rose(void) {
    paint(STONE);
    span(1);
    AT(0, -FOOTING_M, 0) cylinder(16, 1.45f, FOOTING_M + 0.1f, 0.04f);
    for (int layer = 0; layer < 2; layer++)
        AT(0, 0.105f, 0)
            TURNED(0, layer ? 0 : 45, 0)
                AROUND_Y(4) {
                    float length_m = layer ? 1.42f : 0.95f;
                    Vec3 hub_m = {0, layer ? 0.1f : 0.05f, 0}, tip_m = {0, 0, length_m};
                    paint(layer ? GOLD : BONE);
                    triangle(hub_m, tip_m, (Vec3){0.26f, 0, 0.26f});
                    paint(layer ? OXBLOOD : INK_BLUE);
                    triangle(hub_m, (Vec3){-0.26f, 0, 0.26f}, tip_m);
                }
}

int main(void) {
    BAKE(deckchair, ON_FLOOR);
    BAKE(parasol, ON_FLOOR);
    BAKE(bathing_hut, ON_FLOOR);
    BAKE(sand_library, ON_FLOOR);
    BAKE(sand_ruin, ON_FLOOR);
    BAKE(tide_pole, IN_AIR);
    BAKE(giant_clam, ON_FLOOR);
    BAKE(compass_rose, ON_FLOOR);
}
