// One metre of each kind of fence, along x, with its post at x = -0.5. The game repeats it, so
// whatever spans the metre ends at the height where it began.
#include "props/kit/seaside.h"

static void fence_picket(void) {
    paint(DRIFTWOOD);
    AT(-0.5f, 0, 0) rough_post(0.06f, 1.1f);
    AT(0, 0.5f, 0)
        ROW(2, 0, 0.45f, 0) box(1, 0.075f, 0.04f, 0);
    paint(LINEN);
    AT(0, 0, 0.035f)
        ROW(4, 0.22f, 0, 0) {
            float top_m = random_between(0.9f, 1.08f);
            turn_z(random_between(-4, 4));
            shade(random_between(0.7f, 1));
            EXTRUDE(0.03f, 0, {-0.06f, -0.3f}, {0.06f, -0.3f}, {0.07f, top_m - 0.1f}, {0, top_m},
                    {-0.07f, top_m - 0.1f});
            gradient(0, (Vec3){0.45f, 0.5f, 0.45f}, 0.8f, grey(1));
        }
}

static void fence_rope(void) {
    paint(DRIFTWOOD);
    AT(-0.5f, 0, 0) rough_post(0.075f, 1.02f);
    paint(ROPE);
    AT(0, 0.64f, 0)
        ROW(2, 0, 0.38f, 0) {
            AT(-0.5f, -0.02f, 0) lashing(0.078f, 2);
            slack_rope((Vec3){-0.5f, 0, 0}, (Vec3){0.5f, 0, 0}, 0.12f, 0.026f);
        }
}

static void fence_palisade(void) {
    paint(SHIP_OAK);
    span(1.5f);
    AT(-0.1f, 0, 0)
        ROW(5, 0.2f, 0, 0) {
            float top_m = 2 + 0.08f * (copy_index() * 3 % 5);
            askew(1.2f);
            shade(random_between(0.8f, 1.2f));
            LATHE(6, {0.115f, -FOOTING_M}, {0.105f, top_m - 0.3f});
            gradient(0, DAMP_STAIN, 1.5f, grey(1.1f));
            paint(PINE);
            smooth(0);
            LATHE(6, {0.105f, top_m - 0.3f}, {0, top_m});
        }
    paint(DRIFTWOOD);
    AT(0, 0.9f, 0)
        ROW(2, 0, 0.95f, 0) box(1, 0.11f, 0.27f, 0);
}

static void fence_iron(void) {
    paint(IRON);
    shade(1.6f);
    span(2);
    AT(-0.5f, 0, 0) {
        LATHE(4, {0.06f, -FOOTING_M}, {0.06f, 1.75f}, {0.095f, 1.8f}, {0.03f, 1.86f});
        AT(0, 1.91f, 0) ball(6, 0.065f);
    }
    AT(0, 0.8f, 0)
        ROW(2, 0, 1.25f, 0) box(1, 0.045f, 0.045f, 0);
    ROW(4, 0.2f, 0, 0) {
        float top_m = copy_index() % 3 == 0 ? 1.6f : 1.7f;
        rod(4, (Vec3){0, -0.3f, 0}, (Vec3){0, top_m, 0}, 0.022f);
        paint(BRASS);
        smooth(0);
        LATHE(4, {0.015f, top_m - 0.02f}, {0.055f, top_m + 0.04f}, {0, top_m + 0.19f});
    }
    AT(0, 1.32f, 0)
        ROW(3, 0.2f, 0, 0)
            TURNED(90, 0, 0) ring(8, 3, 0.08f, 0.014f);
}

static void railing_wood(void) {
    paint(WALNUT);
    span(1);
    AT(-0.5f, -0.1f, 0) box(0.11f, 1.14f, 0.11f, 0.014f);
    AT(0, 0.06f, 0) box(1, 0.06f, 0.07f, 0);
    paint(OAK);
    AT(-0.5f, 1.09f, 0) ball(8, 0.062f);
    AT(0, 0.92f, 0)
        TURNED(0, 90, 0)
            EXTRUDE(1, 0, {-0.035f, 0}, {0.035f, 0}, {0.052f, 0.045f}, {0.025f, 0.075f},
                    {-0.025f, 0.075f}, {-0.052f, 0.045f});
    ROW(3, 0.25f, 0, 0)
        LATHE(6, {0.032f, 0.12f}, {0.02f, 0.2f}, {0.05f, 0.34f}, {0.018f, 0.72f}, {0.036f, 0.8f},
              {0.022f, 0.92f});
}

static void velvet_rope(void) {
    paint(BRASS);
    AT(-0.5f, 0, 0) {
        LATHE(8, {0.15f, 0}, {0.15f, 0.025f}, {0.05f, 0.07f}, {0.022f, 0.14f}, {0.022f, 0.84f},
              {0.045f, 0.87f}, {0.02f, 0.92f});
        AT(0, 0.96f, 0) ball(8, 0.052f);
    }
    MIRROR_X
        rod(6, (Vec3){0.49f, 0.86f, 0}, (Vec3){0.41f, 0.785f, 0}, 0.03f);
    paint(OXBLOOD);
    shade(1.5f);
    TUBE(6, 2, {-0.43f, 0.8f, 0, 0.027f}, {-0.24f, 0.65f, 0, 0.03f}, {0, 0.6f, 0, 0.03f},
         {0.24f, 0.65f, 0, 0.03f}, {0.43f, 0.8f, 0, 0.027f});
}

int main(void) {
    BAKE(fence_picket, ON_FLOOR);
    BAKE(fence_rope, ON_FLOOR);
    BAKE(fence_palisade, ON_FLOOR);
    BAKE(fence_iron, ON_FLOOR);
    BAKE(railing_wood, ON_FLOOR);
    BAKE(velvet_rope, ON_FLOOR);
}
