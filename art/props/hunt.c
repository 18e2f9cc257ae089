// The treasure hunt: the chest that a piece is dug up in, and the ways over water. A span's model
// is one square metre of it, with its top at y = 0 and the way across along z.
#include "props/kit/seaside.h"

static void treasure_chest(void) {
    resize(1.65f);
    sea_chest(0);
}

static void spectral_planks(void) {
    paint(DRIFTWOOD);
    AT(0, -0.06f, 0)
        ROW(3, 0, 0, 0.333f) {
            askew(2.5f);
            shade(random_between(0.8f, 1.25f));
            box(random_between(0.92f, 1), 0.06f, 0.28f, 0.012f);
        }
    paint(ROPE);
    MIRROR_X
        rod(5, (Vec3){0.38f, 0, -0.5f}, (Vec3){0.38f, 0, 0.5f}, 0.014f);
}

static void raft(void) {
    paint(PINE);
    AT(0, -0.11f, 0)
        ROW(4, 0.25f, 0, 0) {
            shade(random_between(0.55f, 0.9f));
            float over_m = random_between(0, 0.04f);
            rod(7, (Vec3){0, 0, -0.5f - over_m}, (Vec3){0, 0, 0.5f + over_m}, 0.125f);
            paint(ROPE);
            TURNED(90, 0, 0) ring(7, 3, 0.125f, 0.016f);
        }
    paint(SHIP_OAK);
    AT(0.42f, -0.5f, 0)
        TURNED(0, 0, 90) {
            LATHE(8, {0, 0}, {0.24f, 0}, {0.31f, 0.42f}, {0.24f, 0.84f}, {0, 0.84f});
            mottle(WEED_STAIN, 0.3f);
        }
}

// The bar itself is sand. This is one of the stakes that mark it, and still do once it is gone.
static void sandbar(void) {
    paint(DRIFTWOOD);
    TUBE(5, 2, {0, -2, 0, 0.045f}, {0.02f, 0.3f, 0, 0.04f}, {-0.02f, 1.35f, 0, 0.025f});
    gradient(0.1f, WEED_STAIN, 0.6f, grey(1));
    move(-0.02f, 1.2f, 0);
    swinging_part("pennant", Y_AXIS, 22, 1.1f);
    paint(MATT);
    tint(SCARLET);
    EXTRUDE(0.012f, 0, {0, -0.12f}, {0.42f, -0.03f}, {0, 0.12f});
}

int main(void) {
    BAKE(treasure_chest, IN_AIR);
    BAKE(spectral_planks, IN_AIR);
    BAKE(raft, IN_AIR);
    BAKE(sandbar, IN_AIR);
}
