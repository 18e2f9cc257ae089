// What a player rings. Each theme has a bell, a disc and a row, which no light can confuse.
#include "props/kit/joinery.h"
#include "props/kit/seaside.h"

// Two turned posts on feet, and a bar between them.
static void indoor_frame(float half_width_m, float height_m) {
    paint(MAHOGANY);
    MIRROR_X
        AT(half_width_m, 0, 0) {
            box(0.1f, 0.08f, 0.46f, 0.02f);
            AT(0, 0.07f, 0) turned_leg(height_m - 0.07f, 0.05f);
            paint(BRASS);
            AT(0, height_m + 0.08f, 0) ball(6, 0.05f);
        }
    AT(0, height_m - 0.04f, 0) box(2 * half_width_m + 0.14f, 0.08f, 0.1f, 0.02f);
    rod(4, (Vec3){-half_width_m, 0.3f, 0}, (Vec3){half_width_m, 0.3f, 0}, 0.025f);
}

static void driftwood_frame(float half_width_m, float height_m) {
    paint(DRIFTWOOD);
    MIRROR_X
        AT(half_width_m, 0, 0) {
            rough_post(0.06f, height_m + 0.14f);
            AT(0, height_m - 0.1f, 0) lashing(0.065f, 3);
        }
    rod(5, (Vec3){-half_width_m - 0.15f, height_m, 0}, (Vec3){half_width_m + 0.15f, height_m, 0},
        0.045f);
}

// These hang from the origin.

static void cord(float x_m, float length_m) {
    GROUP {
        paint(ROPE);
        rod(3, (Vec3){x_m, 0, 0}, (Vec3){x_m, -length_m, 0}, 0.012f);
    }
}

static void hanging_bell(Material metal) {
    driven_part("bell", (Vec3){1, 0, 0.5f}, 38);
    paint(metal);
    smooth(60);
    LATHE(12, {0, -0.3f}, {0.25f, -0.56f}, {0.29f, -0.56f}, {0.2f, -0.42f}, {0.16f, -0.2f},
          {0.1f, -0.1f}, {0.03f, -0.08f}, {0.03f, 0});
    move(0, -0.3f, 0);
    driven_part("clapper", X_AXIS, -45);
    cord(0, 0.62f);
    paint(IRON);
    AT(0, -0.27f, 0) ball(6, 0.055f);
    paint(ROPE);
    AT(0, -0.64f, 0) ball(6, 0.04f);
}

static void bell(void) {
    indoor_frame(0.38f, 1.65f);
    move(0, 1.62f, 0);
    hanging_bell(GOLD);
}

static void ships_bell(void) {
    driftwood_frame(0.38f, 1.72f);
    move(0, 1.7f, 0);
    hanging_bell(BRASS);
}

static void gong(void) {
    indoor_frame(0.52f, 1.65f);
    move(0, 1.62f, 0);
    driven_part("gong", X_AXIS, 24);
    MIRROR_X
        cord(0.18f, 0.2f);
    paint(BRASS);
    smooth(35);
    AT(0, -0.56f, 0)
        MIRROR_Z
            TURNED(90, 0, 0) {
                LATHE(18, {0.42f, 0}, {0.41f, 0.04f}, {0.35f, 0.02f}, {0.13f, 0.035f});
                paint(GOLD);
                LATHE(18, {0.13f, 0.035f}, {0.09f, 0.08f}, {0, 0.1f});
            }
}

// The cook's largest.
static void pan_gong(void) {
    driftwood_frame(0.52f, 1.72f);
    move(0, 1.7f, 0);
    driven_part("pan", X_AXIS, 26);
    cord(0, 0.14f);
    paint(IRON);
    shade(1.8f);
    AT(0, -0.44f, 0) box(0.07f, 0.34f, 0.03f, 0.01f);
    paint(COPPER);
    smooth(35);
    AT(0, -0.78f, -0.04f)
        TURNED(90, 0, 0)
            LATHE(16, {0, 0}, {0.32f, 0}, {0.39f, 0.1f}, {0.37f, 0.1f}, {0.31f, 0.02f}, {0, 0.02f});
}

// Neighbours swing against each other, and so are two parts between them.
static void hanging_row(float pitch_m, void (*piece)(int number)) {
    enum { PIECES = 5 };
    for (int set = 0; set < 2; set++)
        GROUP {
            driven_part("row", X_AXIS, set ? -22 : 16);
            for (int number = set; number < PIECES; number += 2)
                AT(pitch_m *(float)(number - 2), 0, 0) piece(number);
        }
}

static void chime(int number) {
    float length_m = 1.1f - 0.16f * (float)number;
    cord(0, 0.1f);
    paint(SILVER);
    AT(0, -0.08f - length_m, 0) cylinder(7, 0.04f, length_m, 0);
}

static void chimes(void) {
    indoor_frame(0.42f, 1.75f);
    move(0, 1.72f, 0);
    hanging_row(0.14f, chime);
}

static void hung_bottle(int number) {
    float drop_m = 0.7f - 0.14f * (float)number;
    cord(0, drop_m + 0.02f);
    paint(GLAZE);
    tint(number % 2 ? MARIGOLD : EMERALD);
    AT(0, -drop_m - 0.38f, 0)
        LATHE(7, {0, 0}, {0.075f, 0.01f}, {0.075f, 0.2f}, {0.025f, 0.28f}, {0.028f, 0.38f},
              {0, 0.38f});
}

static void bottle_chimes(void) {
    driftwood_frame(0.52f, 1.72f);
    move(0, 1.7f, 0);
    hanging_row(0.18f, hung_bottle);
}

int main(void) {
    BAKE(bell, ON_FLOOR);
    BAKE(gong, ON_FLOOR);
    BAKE(chimes, ON_FLOOR);
    BAKE(ships_bell, ON_FLOOR);
    BAKE(pan_gong, ON_FLOOR);
    BAKE(bottle_chimes, ON_FLOOR);
}
