// What it takes to get aboard a wreck, and to raise what lies in her hold.
#include "props/kit/ship.h"

static void chain(Vec3 from_m, Vec3 to_m, float link_m) {
    GROUP {
        paint(IRON);
        shade(2.2f);
        float length_m = aim(from_m, to_m);
        for (int link = 0; link * link_m < length_m - 0.01f; link++)
            AT(0, (link + 0.5f) * link_m, 0)
                TURNED(90, 90 * link + 40, 0) {
                    stretch(1, 1, 1.7f);
                    ring(4, 3, 0.36f * link_m, 0.11f * link_m);
                }
    }
}

// 2.1 m wide. Its top is the ring that a hoist's cable is made fast to.
static void great_chest(void) {
    GROUP {
        resize(3.8f);
        sea_chest(0);
    }
    MIRROR_X
        chain((Vec3){1.15f, 0.6f, 0}, (Vec3){1.15f, 2.5f, 0}, 0.32f);
    paint(SHIP_OAK);
    timber((Vec3){-1.3f, 2.55f, 0}, (Vec3){1.3f, 2.55f, 0}, 0.18f, 0.18f);
}

// One metre of it, which is stretched to fit.
static void hoist_cable(void) {
    paint(ROPE);
    ROW(2, 0.14f, 0, 0) cylinder(5, 0.04f, 1, 0);
}

// Three spars that stand 2.6 m from their middle, with a block 5 m up.
static void sheerlegs(void) {
    AROUND_Y(3) {
        paint(DRIFTWOOD);
        span(1.5f);
        TUBE(6, 2, {0, -1.5f, -3.2f, 0.19f}, {0.12f, 6.6f, 0.35f, 0.11f});
    }
    gradient(0, WEED_STAIN, 1.5f, grey(1));
    AT(0, 5.6f, 0) lashing(0.3f, 5);
    paint(OXBLOOD);
    AT(0, 4.85f, 0) box(0.42f, 0.75f, 0.3f, 0.08f);
    paint(BRASS);
    MIRROR_Z
        AT(0, 5.2f, 0.16f) star(6, 0.15f, 0.04f);
}

// Its drive is a third of a turn, after which it looks the same.
static void great_capstan(void) {
    paint(SHIP_OAK);
    smooth(30);
    LATHE(12, {0.75f, -FOOTING_M}, {0.75f, 0.1f}, {0.62f, 0.18f}, {0, 0.18f});
    driven_part("drum", Y_AXIS, -120);
    paint(OXBLOOD);
    LATHE(12, {0.55f, 0.18f}, {0.36f, 0.45f}, {0.34f, 0.75f}, {0.52f, 0.9f}, {0.52f, 1.12f});
    paint(BRASS);
    LATHE(12, {0.55f, 1.12f}, {0.5f, 1.19f}, {0.2f, 1.28f}, {0, 1.3f});
    AT(0, 0.42f, 0) lashing(0.38f, 5);
    AROUND_Y(6) {
        paint(PINE);
        TUBE(5, 1, {0, 1.01f, 0.45f, 0.06f}, {0, 1.04f, 1.15f, 0.04f});
        paint(GOLD);
        AT(0, 1.04f, 1.15f) ball(6, 0.06f);
    }
}

// One metre of planks, 3 m high, which fly as it is driven.
static void barricade(void) {
    for (int plank = 0; plank < 3; plank++)
        AT(0.33f * plank - 0.33f, -0.4f, 0) {
            hinged_part((const char *[]){"a", "b", "c"}[plank], (Vec3){0, 0.6f * plank, 0},
                        vec3_normalize((Vec3){1, 0, 0.3f * plank - 0.3f}), plank % 2 ? 260 : -330);
            paint(plank == 1 ? SHIP_OAK : DRIFTWOOD);
            rough_board(0.32f, random_between(2.9f, 3.4f), 0.12f);
            paint(SHIP_OAK);
            MIRROR_Z
                timber((Vec3){-0.3f, 0.8f + 0.7f * plank, 0.16f},
                       (Vec3){0.3f, 1.1f + 0.6f * plank, 0.16f}, 0.1f, 0.2f);
        }
}

// A small anchor with its flukes in the sand. Dug free, it keels over.
static void kedge(void) {
    hinged_part("anchor", (Vec3){0, 0.1f, -0.3f}, X_AXIS, -62);
    move(0, 0.36f, 0);
    turn_x(-22);
    paint(MATT);
    tint(SCARLET);
    TUBE(6, 1, {0, -0.4f, 0, 0.08f}, {0, 1.15f, 0, 0.055f});
    TUBE(5, 2, {-0.62f, 0.2f, 0, 0.04f}, {-0.42f, -0.22f, 0, 0.07f}, {0, -0.4f, 0, 0.09f},
         {0.42f, -0.22f, 0, 0.07f}, {0.62f, 0.2f, 0, 0.04f});
    MIRROR_X
        EXTRUDE(0.06f, 0, {0.66f, 0.46f}, {0.44f, 0.14f}, {0.76f, 0.08f});
    paint(LINEN);
    timber((Vec3){-0.45f, 0.95f, 0}, (Vec3){0.45f, 0.95f, 0}, 0.1f, 0.1f);
    paint(BRASS);
    AT(0, 1.27f, 0)
        TURNED(90, 0, 0) ring(8, 4, 0.13f, 0.03f);
}

// 2 m of it, lying along z.
static void ground_chain(void) { chain((Vec3){0, 0.08f, -1}, (Vec3){0, 0.08f, 1}, 0.33f); }

// What is left of some other ship: a row of ribs along x, which curl over toward +z.
static void hull_ribs(void) {
    ROW(5, 0.8f, 0, 0) {
        float height_m = random_between(1.8f, 3.6f);
        paint(DRIFTWOOD);
        shade(random_between(0.6f, 1));
        smooth(0);
        TUBE(4, 2, {0, -FOOTING_M, 0.2f, 0.16f}, {0, 0.4f * height_m, -0.2f, 0.15f},
             {0.05f, 0.8f * height_m, 0.1f, 0.11f}, {0.1f, height_m, 0.22f * height_m, 0.02f});
    }
    for (int plank = 0; plank < 3; plank++) {
        paint(plank == 2 ? TEAL : SHIP_OAK);
        timber((Vec3){-1.9f + 0.3f * plank, 0.2f + 0.38f * plank, -0.3f},
               (Vec3){1.8f - 0.8f * plank, 0.25f + 0.38f * plank, -0.3f}, 0.08f, 0.33f);
    }
    gradient(0, WEED_STAIN, 1.2f, grey(1.1f));
}

int main(void) {
    BAKE(great_chest, IN_AIR);
    BAKE(hoist_cable, IN_AIR);
    BAKE(sheerlegs, IN_AIR);
    BAKE(great_capstan, ON_FLOOR);
    BAKE(barricade, IN_AIR);
    BAKE(kedge, IN_AIR);
    BAKE(ground_chain, IN_AIR);
    BAKE(hull_ribs, IN_AIR);
}
