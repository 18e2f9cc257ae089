// What came ashore from the ship: cargo, guns, gear and plunder.
#include "props/kit/boulder.h"
#include "props/kit/ship.h"

static const Material OLD_IRON = {"old_iron", {0.15f, 0.165f, 0.2f}, 0.5f};

static float cask_bulge(float t) { return 0.8f + 0.2f * sinf(t * PI); }

// Staves with a groove between each two, and a sunken head.
static void cask(Material wood, float radius_m, float height_m, bool opens) {
    enum { STAVES = 10, RINGS = 6 };
    static const Vec2 PROFILE[RINGS] = {{1, -0.1f}, {1, 0.3f},  {1, 0.7f},
                                        {1, 1},     {0.88f, 1}, {0.86f, 0.94f}};
    GROUP {
        stretch(radius_m, height_m, radius_m);
        AROUND_Y(STAVES) {
            Vec3 points[2 * RINGS];
            float proud = random_between(-0.012f, 0.012f);
            for (int i = 0; i < 2 * RINGS; i++) {
                Vec2 at = PROFILE[i / 2];
                float out = cask_bulge(at.y) * at.x * cosf(PI / STAVES);
                points[i] =
                    (Vec3){out * tanf(PI / STAVES) * (i % 2 ? 0.94f : -0.94f), at.y + proud, out};
            }
            paint(wood);
            shade(random_between(0.8f, 1.25f));
            patch(1, RINGS - 1, points);
        }
        paint(wood);
        shade(0.3f);
        LATHE(STAVES, {0.72f, -0.1f}, {0.94f, 0.5f}, {0.76f, 0.97f});
        shade(1.1f);
        GROUP {
            if (opens) {
                AT(0, 0.945f, 0)
                    TURNED(-90, 0, 0) {
                        shade(0.05f);
                        disc(STAVES, 0.78f);
                    }
                hinged_part("head", (Vec3){0, 0.97f, -0.7f}, X_AXIS, -78);
                LATHE(STAVES, {0, 0.95f}, {0.76f, 0.95f}, {0.76f, 0.96f});
            }
            LATHE(STAVES, {0.76f, 0.96f}, {0, 0.96f});
        }
        paint(OLD_IRON);
        LATHE(STAVES, {0.86f, 0.14f}, {0.93f, 0.15f}, {0.99f, 0.24f}, {0.92f, 0.25f});
        LATHE(STAVES, {0.92f, 0.75f}, {0.99f, 0.76f}, {0.93f, 0.85f}, {0.86f, 0.86f});
    }
}

static void barrel(void) {
    cask(OAK, 0.38f, 0.97f, true);
    paint(PINE);
    AT(0, 0.48f, 0.34f)
        TURNED(90, 0, 0) cylinder(6, 0.04f, 0.055f, 0);
}

static void powder_keg(void) {
    cask(OXBLOOD, 0.28f, 0.6f, false);
    paint(BONE);
    MIRROR_Z
        MIRROR_X
            timber((Vec3){-0.08f, 0.21f, 0.265f}, (Vec3){0.08f, 0.39f, 0.265f}, 0.02f, 0.04f);
    paint(ROPE);
    TUBE(4, 2, {0, 0.56f, 0, 0.018f}, {0.02f, 0.7f, 0, 0.016f}, {0.12f, 0.76f, 0.03f, 0.016f},
         {0.2f, 0.68f, 0.05f, 0.016f});
}

static void crate(void) {
    paint(PINE);
    span(1);
    AT(0, 0.36f, 0)
        ROW(4, 0, 0.21f, 0) {
            shade(random_between(0.55f, 0.8f));
            AT(0, -0.08f, 0) box(0.74f, copy_index() == 3 ? 0.15f : 0.195f, 0.74f, 0);
        }
    shade(0.15f);
    box(0.7f, 0.76f, 0.7f, 0);
    AT(0, 0.765f, 0) {
        hinged_part("lid", (Vec3){0, 0.03f, -0.33f}, X_AXIS, -95);
        ROW(3, 0.222f, 0, 0) {
            shade(0.6f + 0.08f * (float)copy_index());
            box(0.215f, 0.03f, 0.66f, 0);
        }
    }
    shade(0.85f);
    AROUND_Y(4) {
        AT(0.365f, -0.1f, 0.365f) box(0.11f, 0.9f, 0.11f, 0.015f);
        AT(0, 0.34f, 0.37f)
            ROW(2, 0, 0.7f, 0) box(0.63f, 0.105f, 0.08f, 0);
        timber((Vec3){-0.32f, 0.08f, 0.37f}, (Vec3){0.32f, 0.72f, 0.37f}, 0.06f, 0.11f);
    }
    crook(0.012f, 0.5f);
    gradient(0, DAMP_STAIN, 0.5f, grey(1));
}

// The captain's doing: smallest first, and every shelf labelled.
static void cannonballs(void) {
    static const float SHELF_M[] = {0.08f, 0.56f, 0.94f};
    paint(SHIP_OAK);
    MIRROR_X
        AT(0.72f, 0, 0)
            TURNED(0, 90, 0)
                EXTRUDE(0.07f, 0.012f, {-0.25f, -0.3f}, {0.25f, -0.3f}, {0.22f, 1.3f},
                        {0.05f, 1.3f}, {-0.17f, 1.05f});
    AT(0, 0.5f, -0.22f)
        ROW(3, 0, 0.42f, 0) box(1.4f, 0.22f, 0.03f, 0);
    for (int shelf = 0; shelf < 3; shelf++)
        AT(0, SHELF_M[shelf], 0) {
            AT(0, -0.07f, -0.02f * shelf) box(1.4f, 0.07f, 0.46f - 0.05f * shelf, 0);
            paint(PAPER);
            AT(0, -0.06f, 0.233f - 0.045f * shelf) panel(0.22f, 0.05f);
            paint(OLD_IRON);
            float x_m = -0.66f, radius_m = 0.135f - 0.048f * shelf;
            for (int place = 0; place < 4 + shelf * (shelf + 1) / 2; place++) {
                smooth(125);
                AT(x_m + radius_m, radius_m, 0) blob(2 + (shelf == 0), grey(radius_m), 0);
                x_m += 2 * radius_m + 0.022f * shelf;
                radius_m += 0.018f - 0.004f * shelf;
            }
        }
}

static void cannon(void) {
    sliding_part("recoil", Z_AXIS, -0.4f);
    MIRROR_X {
        paint(OXBLOOD);
        AT(0.28f, 0, 0)
            TURNED(0, -90, 0)
                EXTRUDE(0.12f, 0.018f, {-0.8f, 0.18f}, {0.5f, 0.18f}, {0.46f, 0.76f},
                        {-0.1f, 0.76f}, {-0.14f, 0.58f}, {-0.44f, 0.58f}, {-0.48f, 0.4f},
                        {-0.8f, 0.4f});
        ROW(2, 0, 0, 0.85f) {
            float radius_m = copy_index() ? 0.29f : 0.23f;
            move(0.36f, radius_m - 0.05f, -0.12f);
            turn_z(-90);
            paint(OAK);
            cylinder(10, radius_m, 0.13f, 0.025f);
            paint(OLD_IRON);
            cylinder(6, 0.07f, 0.19f, 0);
        }
    }
    paint(SHIP_OAK);
    AT(0, 0.18f, -0.14f) box(0.5f, 0.14f, 1.24f, 0);
    AT(0, 0.3f, -0.36f) box(0.3f, 0.2f, 0.24f, 0);
    move(0, 0.76f, 0.15f);
    paint(BRASS);
    rod(6, (Vec3){-0.4f, 0, 0}, (Vec3){0.4f, 0, 0}, 0.07f);
    turn_x(77);
    GROUP {
        paint(OLD_IRON);
        LATHE(10, {0, -0.9f}, {0.08f, -0.84f}, {0.045f, -0.75f}, {0.19f, -0.68f}, {0.25f, -0.54f},
              {0.15f, 0.72f}, {0.22f, 0.86f}, {0.21f, 0.94f}, {0.12f, 0.94f}, {0.1f, 0.5f},
              {0, 0.5f});
        mottle((Vec3){0.9f, 1.35f, 1.2f}, 0.3f);
    }
    for (int band = 0; band < 3; band++)
        AT(0, -0.5f + 0.56f * band, 0) ring(10, 3, 0.25f - 0.044f * band, 0.035f);
}

static void anchor_cable(Vec3 from_m, Vec3 to_m) {
    GROUP {
        float length_m = aim(from_m, to_m);
        for (int link = 0; link * 0.2f < length_m; link++)
            AT(0, link * 0.2f + 0.08f, 0)
                TURNED(90, 90 * link, 0) {
                    stretch(1, 1, 1.55f);
                    ring(6, 3, 0.07f, 0.027f);
                }
    }
}

static void anchor(void) {
    paint(OLD_IRON);
    shade(1.5f);
    anchor_cable((Vec3){-0.5f, 2.42f, 0.02f}, (Vec3){-0.62f, 1.4f, 0.3f});
    anchor_cable((Vec3){-0.62f, 1.25f, 0.3f}, (Vec3){-0.45f, -0.2f, 0.42f});
    turn_z(11);
    move(0, -0.05f, 0);
    EXTRUDE(0.2f, 0.04f, {0, -0.3f}, {0.2f, 0.1f}, {0.12f, 0.5f}, {0.09f, 2.35f}, {-0.09f, 2.35f},
            {-0.12f, 0.5f}, {-0.2f, 0.1f});
    MIRROR_X {
        smooth(0);
        TUBE(6, 2, {0, 0.12f, 0, 0.16f}, {0.5f, 0.24f, 0, 0.14f}, {0.85f, 0.6f, 0, 0.11f},
             {0.98f, 0.95f, 0, 0.08f});
        AT(0.95f, 0.85f, 0)
            TURNED(0, 0, -14)
                EXTRUDE(0.14f, 0.04f, {0, 0.03f}, {0.28f, -0.08f}, {0, 0.55f}, {-0.28f, -0.08f});
    }
    AT(0, 2.52f, 0)
        TURNED(90, 0, 0) ring(10, 5, 0.21f, 0.055f);
    mottle(RUST_STAIN, 0.45f);
    paint(SHIP_OAK);
    AT(0, 1.95f, 0)
        EXTRUDE(0.26f, 0.03f, {-0.75f, 0.04f}, {0, -0.03f}, {0.75f, 0.04f}, {0.75f, 0.19f},
                {0, 0.24f}, {-0.75f, 0.19f});
    MIRROR_X
        AT(0.42f, 2.06f, 0)
            TURNED(0, 0, -90) lashing(0.16f, 2);
    gradient(0, WEED_STAIN, 0.9f, grey(1));
}

static void mast(void) {
    paint(SEA_ROCK);
    AROUND_Y(3)
        AT(0, -0.05f, 0.38f) boulder(9, (Vec3){0.36f, 0.4f, 0.3f});
    turn_z(-6);
    paint(SHIP_OAK);
    LATHE(8, {0.28f, -FOOTING_M}, {0.13f, 8}, {0, 8.2f});
    gradient(0, WEED_STAIN, 1.5f, grey(1.1f));
    for (int band = 0; band < 2; band++)
        AT(0, 1.3f + 1.4f * band, 0) lashing(0.245f - 0.025f * band, 3);
    AT(0, 6.2f, 0) crows_nest(0.7f);
    AT(0, 5.4f, 0.22f)
        TURNED(0, 10, 11) yard_and_sail(SAILCLOTH, 3.8f, 2.7f);
    AT(0, 8.05f, 0) pirate_flag(1.2f);
    paint(ROPE);
    slack_rope((Vec3){0, 7.6f, 0}, (Vec3){-2, 5.05f, 0.6f}, 0.25f, 0.025f);
    slack_rope((Vec3){0, 7.6f, 0}, (Vec3){2, 5.8f, -0.12f}, 0.2f, 0.025f);
}

static void flag(void) {
    turn_z(3);
    paint(DRIFTWOOD);
    LATHE(6, {0.08f, -FOOTING_M}, {0.045f, 4.4f});
    AT(0, 3.2f, 0)
        ROW(2, 0, 1.05f, 0)
            AT(0, 0.52f, 0) lashing(0.055f, 2);
    paint(BRASS);
    AT(0, 4.45f, 0) ball(6, 0.09f);
    AT(0.04f, 4.3f, 0) pirate_flag(1.7f);
}

static void ships_wheel(void) {
    paint(SHIP_OAK);
    AT(0, 0, -0.14f)
        EXTRUDE(0.2f, 0.03f, {-0.3f, -FOOTING_M}, {0.3f, -FOOTING_M}, {0.26f, 0.2f}, {0.13f, 0.5f},
                {0.15f, 1.2f}, {0, 1.3f}, {-0.15f, 1.2f}, {-0.13f, 0.5f}, {-0.26f, 0.2f});
    gradient(0, WEED_STAIN, 0.7f, grey(1));
    move(0, 1.08f, 0.06f);
    driven_part("spin", Z_AXIS, 360);
    swinging_part("wheel", Z_AXIS, 24, 6);
    paint(OAK);
    AROUND_Z(8)
        LATHE(5, {0.022f, 0.08f}, {0.042f, 0.2f}, {0.02f, 0.33f}, {0.022f, 0.53f}, {0.04f, 0.62f},
              {0, 0.67f});
    turn_x(90);
    paint(MAHOGANY);
    shade(1.3f);
    LATHE(16, {0.39f, -0.04f}, {0.48f, -0.04f}, {0.48f, 0.04f}, {0.39f, 0.04f}, {0.39f, -0.04f});
    paint(BRASS);
    LATHE(8, {0.11f, -0.12f}, {0.12f, 0.04f}, {0.06f, 0.09f}, {0, 0.1f});
    LATHE(16, {0.45f, 0.042f}, {0.435f, 0.05f}, {0.42f, 0.042f});
}

static void figurehead(void) {
    paint(SHIP_OAK);
    AT(0, 0, -0.1f)
        TURNED(0, 90, 0)
            EXTRUDE(0.42f, 0.04f, {-0.4f, -FOOTING_M}, {0.45f, -FOOTING_M}, {0.4f, 1.1f},
                    {0.3f, 0.85f}, {0.2f, 1.2f}, {-0.35f, 0.5f});
    AT(0, 0.25f, 0)
        TURNED(8, 0, -7) carved_owl();
    mottle((Vec3){0.75f, 0.85f, 0.8f}, 0.4f);
    gradient(0, WEED_STAIN, 0.9f, grey(1));
}

static float heap_height_m(float out_m) { return 0.45f - 0.42f * out_m - 0.1f * out_m * out_m; }

static void treasure_heap(void) {
    enum { COINS = 70 };
    paint(GOLD);
    GROUP {
        smooth(0);
        shade(0.6f);
        LATHE(12, {1.15f, heap_height_m(1.15f)}, {0.8f, heap_height_m(0.8f)},
              {0.4f, heap_height_m(0.4f)}, {0, heap_height_m(0)});
        mottle((Vec3){0.8f, 0.65f, 0.5f}, 0.2f);
    }
    // Scattered as a sunflower's seeds are, which covers a disc evenly.
    for (int coin = 0; coin < COINS; coin++)
        TURNED(0, 137.5f * coin, 0) {
            float out_m = 0.25f + 0.68f * sqrtf((float)coin / COINS);
            move(0, heap_height_m(out_m) - 0.005f, out_m);
            turn_x(26);
            askew(20);
            shade(random_between(0.9f, 1.4f));
            if (coin % 9 == 4)
                AT(0, 0.03f, 0)
                    TURNED(-90, 0, 0) cut_gem(coin % 2 ? SCARLET : TURQUOISE, 0.085f);
            else
                LATHE(6, {0.085f, -0.015f}, {0.08f, 0.022f}, {0, 0.022f});
        }
    AT(0.52f, 0.12f, 0.1f)
        TURNED(8, 0, -20) { // a cutlass, to stake the claim
            paint(SILVER);
            EXTRUDE(0.025f, 0.008f, {-0.07f, 0}, {0.05f, 0}, {0.04f, 0.6f}, {-0.03f, 0.6f});
            paint(BRASS);
            TUBE(4, 2, {-0.1f, 0.58f, 0, 0.02f}, {0.08f, 0.61f, 0, 0.024f},
                 {0.12f, 0.72f, 0, 0.018f}, {0, 0.81f, 0, 0.024f});
            paint(OXBLOOD);
            rod(5, (Vec3){0, 0.6f, 0}, (Vec3){0, 0.8f, 0}, 0.028f);
        }
    AT(-0.12f, 0.22f, -0.12f)
        TURNED(2, 18, 9) {
            resize(1.35f);
            sea_chest(65);
        }
}

int main(void) {
    BAKE(barrel, ON_FLOOR);
    BAKE(powder_keg, ON_FLOOR);
    BAKE(crate, ON_FLOOR);
    BAKE(cannonballs, ON_FLOOR);
    BAKE(cannon, ON_FLOOR);
    BAKE(anchor, ON_FLOOR);
    BAKE(mast, ON_FLOOR);
    BAKE(flag, ON_FLOOR);
    BAKE(ships_wheel, ON_FLOOR);
    BAKE(figurehead, ON_FLOOR);
    BAKE(treasure_heap, ON_FLOOR);
}
