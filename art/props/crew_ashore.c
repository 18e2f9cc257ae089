// What the named crew are busy with on the beach. Driven parts give way when their owner is undone.
#include "props/kit/seaside.h"

#define HAMMOCK_M 2.8f
#define BOOM_M 3.7f

static Vec3 hammock_point(float u, float v) {
    float belly = sinf(u * PI), across = 2 * v - 1;
    return (Vec3){HAMMOCK_M * (u - 0.5f), belly * (0.2f * across * across - 0.72f),
                  -0.42f * belly * across};
}

static Vec3 stripes(Vec3 at_m) {
    return cosf(at_m.x * PI * 10 / HAMMOCK_M) > 0 ? (Vec3){0.2f, 0.3f, 0.7f} : grey(1.1f);
}

static void hammock(void) {
    MIRROR_X
        AT(1.6f, 0, 0) {
            paint(DRIFTWOOD);
            rough_post(0.09f, 1.75f);
            AT(0, 1.4f, 0) lashing(0.09f, 3);
            paint(ROPE);
            rod(4, (Vec3){0, 1.46f, 0}, (Vec3){-0.22f, 1.34f, 0}, 0.025f);
        }
    move(0, 1.35f, 0);
    driven_part("canvas_bed", X_AXIS, 720);
    paint(LINEN);
    sheet(10, 4, hammock_point);
    stain(stripes);
}

// The leg that is bound with rope, at +x, is the one that gives.
static void sawhorse(void) {
    hinged_part("trestle", (Vec3){-0.62f, 0, 0}, Z_AXIS, -27);
    paint(PINE);
    MIRROR_X
        MIRROR_Z
            timber((Vec3){0.62f, -0.1f, 0.26f}, (Vec3){0.5f, 0.74f, 0.03f}, 0.09f, 0.06f);
    MIRROR_X
        AT(0.6f, 0.3f, 0) box(0.03f, 0.08f, 0.42f, 0);
    AT(0, 0.68f, 0) box(1.3f, 0.11f, 0.12f, 0.012f);
    AT(0.6f, 0.08f, 0.21f) lashing(0.06f, 3);
    move(0.1f, 0.79f, 0);
    driven_part("plank", Z_AXIS, -14);
    paint(DRIFTWOOD);
    shade(1.4f);
    box(2, 0.06f, 0.3f, 0.008f);
    paint(INK);
    AT(-0.1f, 0.06f, 0.07f) box(0.025f, 0.003f, 0.16f, 0);
}

static void plank_pile(void) {
    paint(SHIP_OAK);
    ROW(2, 1.2f, 0, 0) rod(6, (Vec3){0, 0.06f, -0.42f}, (Vec3){0, 0.06f, 0.42f}, 0.09f);
    for (int layer = 0; layer < 6; layer++)
        AT(0, 0.15f + 0.075f * (float)layer, 0)
            ROW(layer < 5 ? 2 : 1, 0, 0, 0.33f) {
                paint(layer % 2 ? PINE : DRIFTWOOD);
                move(random_between(-0.14f, 0.14f), 0, 0);
                turn_y(random_between(-5, 5));
                box(1.8f, 0.06f, 0.29f, 0);
            }
}

// A noose on the ground, whose rope runs over a boom and away toward -z.
static void rope_snare(void) {
    paint(SHIP_OAK);
    AT(0, 0, -1.3f) {
        rough_post(0.12f, BOOM_M + 0.2f);
        AT(0, BOOM_M - 0.2f, 0) lashing(0.12f, 4);
    }
    timber((Vec3){0, BOOM_M - 0.1f, -1.6f}, (Vec3){0, BOOM_M, 0.2f}, 0.14f, 0.14f);
    timber((Vec3){0, BOOM_M - 1, -1.3f}, (Vec3){0, BOOM_M - 0.05f, -0.5f}, 0.09f, 0.09f);
    paint(PINE);
    AT(0, BOOM_M - 0.2f, 0) blob(2, (Vec3){0.08f, 0.17f, 0.14f}, 0);
    paint(ROPE);
    shade(1.4f);
    slack_rope((Vec3){0, BOOM_M - 0.2f, 0}, (Vec3){0, 0.08f, -0.6f}, 0.2f, 0.025f);
    slack_rope((Vec3){0, BOOM_M - 0.2f, 0}, (Vec3){0.13f, 0.5f, -1.3f}, 0.1f, 0.025f);
    slack_rope((Vec3){0.13f, 0.5f, -1.3f}, (Vec3){0, 0.02f, -2.6f}, 0.15f, 0.025f);
    for (int turn = 0; turn < 3; turn++)
        AT(0.02f * (float)turn, 0.05f + 0.06f * (float)turn, 0)
            ring(12, 4, 0.62f - 0.05f * (float)turn, 0.045f);
}

int main(void) {
    BAKE(hammock, ON_FLOOR);
    BAKE(sawhorse, ON_FLOOR);
    BAKE(plank_pile, ON_FLOOR);
    BAKE(rope_snare, ON_FLOOR);
}
