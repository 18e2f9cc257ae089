// The boiler, and its pipes.
#include "props/kit/joinery.h"

static const Material HOT_COPPER = {
    "hot_copper", {0.6f, 0.23f, 0.1f}, 0.75f, {0.1f, 0.02f, 0.004f}};
static const Material DIAL = {"dial", {0.5f, 0.45f, 0.3f}, 0.6f, {0.9f, 0.7f, 0.35f}};
static const Material FURNACE = {"flame_furnace", {0.01f, 0.01f, 0.01f}, 0, {3.4f, 0.9f, 0.1f}};

// Centred on the origin, facing +z. What follows it in the block lies on its face.
static void dial(float radius_m) {
    paint(BRASS);
    TURNED(90, 0, 0) {
        ring(12, 4, radius_m, 0.14f * radius_m);
        AT(0, -0.6f * radius_m, 0) cone(8, 0.8f * radius_m, radius_m, 0.58f * radius_m);
    }
    paint(DIAL);
    disc(12, radius_m);
    move(0, 0, 0.006f);
    paint(INK);
}

static void gauge(float radius_m, float reading_deg) {
    GROUP {
        dial(radius_m);
        AROUND_Z(8)
            stroke((Vec2){0, 0.66f * radius_m}, (Vec2){0, 0.84f * radius_m}, 0.07f * radius_m);
        disc(8, 0.2f * radius_m);
        swinging_part("needle", Z_AXIS, 14, random_between(0.4f, 0.8f));
        turn_z(reading_deg);
        move(0, 0, 0.006f);
        resize(radius_m);
        FLAT({-0.1f, 0}, {0.1f, 0}, {0, 0.8f});
    }
}

// It grins, with bars for teeth.
static void firebox(void) {
    paint(IRON);
    shade(0.8f);
    EXTRUDE(0.5f, 0.06f, {-1.45f, 1.2f}, {-1.3f, 0.3f}, {-0.7f, -0.15f}, {0.7f, -0.15f},
            {1.3f, 0.3f}, {1.45f, 1.2f}, {0, 1.05f});
    move(0, 0, 0.255f);
    GROUP {
        paint(FURNACE);
        FLAT({-1.25f, 1.02f}, {-1.12f, 0.4f}, {-0.62f, 0.03f}, {0.62f, 0.03f}, {1.12f, 0.4f},
             {1.25f, 1.02f}, {0, 0.88f});
        gradient(0.1f, grey(1), 1, (Vec3){0.45f, 0.12f, 0.06f});
    }
    shade(0.15f);
    AT(0, 0, 0.03f)
        ROW(7, 0.32f, 0, 0) {
            float out = fabsf((float)copy_index() - 3) / 3, foot_m = 0.3f * out * out;
            AT(0, foot_m - 0.05f, 0) cone(4, 0.13f, 0.01f, 0.42f);
            AT(0, 0.52f + 0.12f * out, 0) cone(4, 0.01f, 0.14f, 0.42f);
        }
}

static void flywheel(void) {
    paint(IRON);
    shade(1.6f);
    MIRROR_X
        rod(4, (Vec3){0.6f, 0, -0.25f}, (Vec3){0, 1.3f, -0.2f}, 0.09f);
    move(0, 1.3f, 0);
    spinning_part("flywheel", Z_AXIS, 3.2f);
    paint(OXBLOOD);
    TURNED(90, 0, 0) ring(16, 4, 1, 0.12f);
    paint(BRASS);
    blob(2, (Vec3){0.2f, 0.2f, 0.25f}, 0);
    AROUND_Z(5) TUBE(4, 2, {0, 0, 0, 0.07f}, {0.14f, 0.5f, 0, 0.055f}, {0, 0.98f, 0, 0.05f});
}

static void governor(void) {
    paint(BRASS);
    cone(6, 0.12f, 0.04f, 1.1f);
    spinning_part("governor", Y_AXIS, 1.1f);
    AROUND_Y(2) {
        rod(4, (Vec3){0, 1.05f, 0}, (Vec3){0.45f, 0.55f, 0}, 0.025f);
        AT(0.45f, 0.55f, 0) ball(8, 0.14f);
    }
}

// Its gauges are eyes and its firebox a mouth. The flue needs a ceiling of 7 m at most.
static void boiler(void) {
    const float axis_m = 2.45f, radius_m = 2.15f;
    paint(TERRACOTTA);
    shade(0.5f);
    box(4.5f, 0.7f, 3.7f, 0.06f);
    AT(0, axis_m, -1.9f)
        TURNED(90, 0, 0) {
            paint((Material){"boiler_plate", {0.045f, 0.06f, 0.06f}, 0.7f, {0.012f, 0.003f, 0}});
            span(0.9f);
            LATHE(20, {0, 0}, {radius_m, 0}, {radius_m, 3.3f}, {1.85f, 3.58f}, {1, 3.76f},
                  {0, 3.8f});
            paint(HOT_COPPER);
            AT(0, 1.75f, 0)
                ROW(3, 0, 1.4f, 0)
                    LATHE(20, {radius_m, -0.12f}, {radius_m + 0.07f, -0.1f},
                          {radius_m + 0.07f, 0.1f}, {radius_m, 0.14f});
        }
    paint(BRASS);
    AT(0, axis_m, 1.53f)
        AROUND_Z(24)
            AT(0, 2, 0) blob(1, (Vec3){0.08f, 0.08f, 0.08f}, 0);
    AT(0, 0.85f, 1.8f) firebox();
    for (int side = -1; side <= 1; side += 2)
        AT(0.78f * (float)side, 3.25f, 2.02f) {
            gauge(0.5f, 55 * (float)side);
            paint(HOT_COPPER);
            AT(0, 0.52f, 0.05f)
                TURNED(0, 0, 16 * (float)side) box(1.1f, 0.17f, 0.24f, 0.03f);
        }
    paint(BRASS);
    TUBE(8, 2, {0, 2.75f, 1.8f, 0.17f}, {0, 2.65f, 2.2f, 0.17f}, {0, 2.3f, 2.3f, 0.22f});
    paint(IRON);
    shade(1.8f);
    AT(0, 4.4f, 0.4f)
        LATHE(12, {0.95f, 0}, {0.6f, 0.45f}, {0.55f, 1.2f}, {0.7f, 1.25f}, {0.7f, 1.4f},
              {0.55f, 1.45f}, {0.55f, 2.7f});
    paint(HOT_COPPER);
    MIRROR_X {
        TUBE(8, 3, {1.4f, 3.8f, 0.6f, 0.24f}, {2.3f, 5, 0.6f, 0.24f}, {3.3f, 4.9f, 0.2f, 0.24f},
             {3.7f, 5.6f, -0.6f, 0.24f}, {3.7f, 7.1f, -0.9f, 0.24f});
        TUBE(8, 3, {1.9f, 2.6f, -0.4f, 0.17f}, {2.9f, 3.3f, -0.5f, 0.17f},
             {3.9f, 3.4f, -1.2f, 0.17f}, {4.2f, 3.4f, -2.4f, 0.17f});
    }
    AT(-1.15f, 4.2f, 1.1f) governor();
    AT(2.45f, 0, 0.6f)
        TURNED(0, 90, 0) flywheel();
}

// Four gauges, marked like dice, whose pipes cross on their way down. From the left, they end over
// the places of the second, the fourth, the first and the third, which are 1.6 m apart.
static void pipe_tangle(void) {
    static const float WAYS_M[4][5] = {{-2.4f, -1.5f, 1.4f, 1.5f, 0.8f},
                                       {-0.8f, -2.3f, -2.9f, -1.6f, -2.4f},
                                       {0.8f, 2.4f, 2.9f, 2.1f, 2.4f},
                                       {2.4f, 0.9f, -1.7f, -0.2f, -0.8f}};
    paint((Material){"soot", {0.012f, 0.014f, 0.018f}, 0.1f});
    span(2);
    AT(0, 0.1f, 0.06f) box(6.5f, 5.3f, 0.12f, 0);
    for (int i = 0; i < 4; i++) {
        const float *x_m = WAYS_M[i], z_m = 0.2f + 0.13f * (float)i, radius_m = 0.075f;
        paint(HOT_COPPER);
        shade(1 - 0.17f * (float)(3 - i)); // those behind are darker, so that a crossing reads
        TUBE(6, 4, {x_m[0], 4.5f, 0.3f, radius_m}, {x_m[0], 4.15f, z_m, radius_m},
             {x_m[1], 3.65f, z_m, radius_m}, {x_m[2], 3, z_m, radius_m},
             {x_m[3], 2.4f, z_m, radius_m}, {x_m[4], 2, 0.45f, radius_m},
             {x_m[4], 1.5f, 0.45f, radius_m});
        AT(x_m[0], 4.75f, 0.42f) {
            dial(0.42f);
            turn_z(45);
            AROUND_Z(i + 1)
                AT(0, i ? 0.19f : 0, 0) disc(8, 0.085f);
        }
    }
}

// Four metres of pipe along a wall, warm enough to be followed in the dark.
static void wall_pipes(void) {
    paint(HOT_COPPER);
    AT(0, 0.2f, 0.15f)
        TURNED(0, 0, 90) {
            span(1);
            AT(0, -2, 0) cone(6, 0.11f, 0.11f, 4);
            AT(0.26f, -2, -0.04f) cone(5, 0.06f, 0.06f, 4);
            paint(BRASS);
            ROW(2, 0, 2, 0) cylinder(6, 0.15f, 0.09f, 0);
        }
    AT(0.3f, 0.22f, 0.33f) gauge(0.13f, -30);
}

int main(void) {
    BAKE(boiler, ON_FLOOR);
    BAKE(pipe_tangle, ON_WALL);
    BAKE(wall_pipes, ON_WALL);
}
