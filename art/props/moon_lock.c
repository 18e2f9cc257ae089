// A round door that opens by moonlight: the door, its frame, its lock, and what lights and shades
// it.
#include "props/kit/joinery.h"

#define AXLE_M 1.55f // of the door, which runs in a slot in the floor
#define DOOR_RADIUS_M 2.0f
#define ROLL_M 4.1f
#define OPENING_RADIUS_M 1.8f

static const Material ENAMEL = {"night_enamel", {0.04f, 0.08f, 0.2f}, 0.7f};
static const Material INLAY = {"moon_inlay", {0.8f, 0.9f, 1}, 1, {0.25f, 0.36f, 0.5f}};
static const Material LENS = {"pale_crystal", {0.3f, 0.45f, 0.6f}, 1, {1.5f, 2.3f, 3}};

static void crescent(float radius_m, float depth_m) {
    Vec2 outline_m[24];
    float inner_m = 0.73f * radius_m, shift_m = 0.19f * radius_m;
    int count = arc(outline_m, 13, (Vec2){0, 0}, (Vec2){radius_m, radius_m}, 70, 380);
    count +=
        arc(outline_m + count, 11, (Vec2){shift_m, shift_m}, (Vec2){inner_m, inner_m}, 358, 92);
    extrude(depth_m, 0, outline_m, count);
}

// A mover 4 m wide. It rolls ROLL_M to the right of whoever faces it.
static void vault_door(void) {
    move(0, AXLE_M, 0);
    driven_part("roll", Z_AXIS, -ROLL_M / DOOR_RADIUS_M / RAD_PER_DEG);
    smooth(30);
    TURNED(90, 0, 0) {
        paint(STEEL);
        LATHE(24, {0, -0.2f}, {DOOR_RADIUS_M, -0.2f}, {DOOR_RADIUS_M, 0.14f}, {1.92f, 0.2f},
              {1.62f, 0.2f}, {1.58f, 0.12f});
        paint(ENAMEL);
        LATHE(24, {1.58f, 0.12f}, {0, 0.12f});
        paint(BRASS);
        AT(0, 0.13f, 0) ring(24, 4, 0.86f, 0.04f);
    }
    paint(BRASS);
    AROUND_Z(24)
        AT(0, 1.78f, 0.2f) stud(0.055f);
    AROUND_Z(8) {
        paint(INLAY);
        TURNED(0, 0, 22.5f)
            AT(0, 1.24f, 0.13f) {
                if (copy_index() % 2)
                    flat_star(4, 0.17f, 0.05f);
                else
                    crescent(0.2f, 0.02f);
            }
        paint(STEEL);
        AT(0, 1.3f, 0.19f) box(0.26f, 0.14f, 0.16f, 0);
        sliding_part("bolt", Y_AXIS, -0.45f);
        paint(BRASS);
        rod(6, (Vec3){0, 0.95f, 0.2f}, (Vec3){0, 1.98f, 0.2f}, 0.07f);
    }
    move(0, 0, 0.3f);
    driven_part("wheel", Z_AXIS, -720);
    paint(GOLD);
    TURNED(90, 0, 0) {
        ring(16, 5, 0.52f, 0.045f);
        AT(0, -0.18f, 0) cylinder(10, 0.17f, 0.26f, 0.03f);
    }
    AROUND_Z(6) {
        rod(5, (Vec3){0, 0, 0}, (Vec3){0, 0.68f, 0}, 0.035f);
        AT(0, 0.7f, 0) ball(6, 0.065f);
    }
}

static void vault_frame(void) {
    enum { STONES = 15 };
    const float from_deg = -59.4f, each_deg = (180 - 2 * from_deg) / STONES;
    for (int i = 0; i < STONES; i++) {
        Vec2 inner_m[2], outer_m[2];
        float start_deg = from_deg + each_deg * (float)i;
        arc(inner_m, 2, (Vec2){0, 0}, (Vec2){1, 1}, start_deg, start_deg + each_deg);
        for (int end = 0; end < 2; end++) {
            Vec2 way = inner_m[end];
            outer_m[end] = (Vec2){2.95f * way.x, max_float(AXLE_M + 2.95f * way.y, 0)};
            inner_m[end] = (Vec2){OPENING_RADIUS_M * way.x, AXLE_M + OPENING_RADIUS_M * way.y};
        }
        paint(MARBLE);
        shade(i % 2 ? 0.55f : 0.8f);
        EXTRUDE(0.4f, 0, inner_m[0], outer_m[0], outer_m[1], inner_m[1]);
        paint(BRASS);
        rod(4, (Vec3){inner_m[0].x, max_float(inner_m[0].y, 0.06f), 0.19f},
            (Vec3){inner_m[1].x, max_float(inner_m[1].y, 0.06f), 0.19f}, 0.06f);
    }
    // The corners of the passage, where the lowest stones meet the floor.
    paint(STONE);
    MIRROR_X
        EXTRUDE(0.3f, 0, {1.4f, 0}, {2.6f, 0}, {2.6f, 1}, {1.9f, 1});
}

// A moon sensor's model, on a bracket from a wall 0.6 m behind it.
static void vault_lock(void) {
    move(0, 1.3f, 0);
    paint(BRASS);
    rod(6, (Vec3){0, 0, -0.6f}, (Vec3){0, 0, -0.2f}, 0.09f);
    AT(0, 0, -0.2f) {
        TURNED(90, 0, 0) ring(20, 4, 0.6f, 0.05f);
        paint(ENAMEL);
        disc(20, 0.6f);
        two_sided();
    }
    paint(INLAY);
    AT(0, 0, -0.14f) crescent(0.52f, 0.08f);
    spinning_part("crystal", Y_AXIS, 7);
    paint(LENS);
    smooth(0);
    LATHE(6, {0, -0.26f}, {0.17f, -0.07f}, {0.17f, 0.07f}, {0, 0.26f});
}

// A barrier's model: a planet that hangs before the lock from a wall 0.8 m behind, and swings
// aside.
static void eclipse(Vec3 colour, float side, float out_m) {
    const float pivot_m = 5.9f, arm_m = 2.7f;
    move(0, pivot_m, out_m);
    paint(BRASS);
    rod(6, (Vec3){0, 0, -0.8f - out_m}, (Vec3){0, 0, 0.08f}, 0.08f);
    driven_part("arm", Z_AXIS, 62 * side);
    rod(5, (Vec3){0, 0.4f, 0}, (Vec3){0, -arm_m, 0}, 0.045f);
    AT(0, 0.5f, 0) ball(8, 0.15f);
    move(0.2f * side, -arm_m, 0);
    TURNED(12, 0, 14 * side) ring(20, 4, 1, 0.045f);
    paint(GLAZE);
    tint(colour);
    stretch(1, 1, 0.35f);
    ball(14, 0.52f);
}

static void eclipse_left(void) { eclipse((Vec3){0.6f, 0.14f, 0.06f}, -1, 0.15f); }
static void eclipse_right(void) { eclipse((Vec3){0.1f, 0.4f, 0.3f}, 1, 0.5f); }

// A beam's model: the end of a great telescope, which comes down through a wall behind it.
static void moon_tube(void) {
    move(0, 1.3f, 0);
    turn_x(103);
    smooth(40);
    paint(OXBLOOD);
    LATHE(12, {0.55f, -3}, {0.42f, -0.3f});
    paint(BRASS);
    LATHE(12, {0.42f, -0.34f}, {0.52f, -0.3f}, {0.56f, 0.1f}, {0.48f, 0.1f}, {0.44f, -0.1f});
    AT(0, -1.4f, 0) ring(12, 4, 0.49f, 0.05f);
    paint(LENS);
    LATHE(12, {0.45f, -0.1f}, {0.25f, -0.02f}, {0, 0});
}

int main(void) {
    BAKE(vault_door, IN_AIR);
    BAKE(vault_frame, ON_FLOOR);
    BAKE(vault_lock, IN_AIR);
    BAKE(eclipse_left, IN_AIR);
    BAKE(eclipse_right, IN_AIR);
    BAKE(moon_tube, IN_AIR);
}
