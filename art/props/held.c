// What the librarian holds, in first person. The origin is in the fist and the tool points along
// -z. The eye looks on from behind and above, so that is where the detail goes.
#include "props/kit/joinery.h"
#include "props/kit/metaballs.h"
#include "props/kit/seaside.h"

static const Material SKIN = {"skin", {0.72f, 0.4f, 0.26f}, 0.15f};
static const Material WOOL = {"wool", {0.56f, 0.3f, 0.05f}, 0};
static const Material ENAMEL = {"enamel", {0.03f, 0.3f, 0.3f}, 0.8f};
static const Material LENS = {"lens", {0.9f, 0.85f, 0.7f}, 0.9f, {3, 2.5f, 1.6f}};
static const Material SIGNAL = {"signal", {0.3f, 0.8f, 0.4f}, 0.8f, {0.5f, 2.4f, 0.7f}};
static const Material DIAL = {"dial", {0.8f, 0.72f, 0.5f}, 0.1f, {0.42f, 0.36f, 0.22f}};
static const Vec3 BLUSH = {1.05f, 0.86f, 0.82f}, NAIL = {1.2f, 1.45f, 1.7f};

#define GRIP_RADIUS_M 0.023f

// Curls under the handle from the knuckle at -x, and ends `tip_deg` up its other side.
static void finger(float z_m, float radius_m, float tip_deg) {
    enum { KNOTS = 5 };
    static const float SWELL[KNOTS] = {0.95f, 1.12f, 1.06f, 1, 0.92f};
    Knot knots_m[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        float t = i / (KNOTS - 1.0f), angle_rad = lerp(-165, tip_deg, t) * RAD_PER_DEG;
        float reach_m = GRIP_RADIUS_M + radius_m * lerp(1.05f, 0.75f, t);
        knots_m[i] = (Knot){reach_m * cosf(angle_rad), reach_m * sinf(angle_rad),
                            z_m + 0.008f * t * t, radius_m * SWELL[i]};
    }
    GROUP {
        tube(6, 1, knots_m, KNOTS);
        Knot tip = knots_m[KNOTS - 1];
        AT(tip.x, tip.y, tip.z) {
            ball(6, tip.radius);
            turn_z(tip_deg);
            move(tip.radius * 0.97f, -0.001f, 0);
            tint(NAIL);
            TURNED(0, 90, 0) disc(6, radius_m * 0.56f);
        }
        gradient(-0.03f, grey(1), 0.02f, BLUSH);
    }
}

// A left hand round a handle that lies along z, with its thumb on top.
static void fist(void) {
    const Knot wrist = {-0.043f, -0.006f, 0.056f, 0.023f};
    const Knot thumb_root = {-0.026f, 0.031f, 0.016f, 0.0165f};
    const Knot thumb_joint = {-0.009f, 0.046f, -0.008f, 0.0138f};
    GROUP {
        paint(SKIN);
        smooth(80);
        finger(-0.04f, 0.0128f, 22);
        finger(-0.015f, 0.0134f, 36);
        finger(0.01f, 0.0126f, 30);
        finger(0.032f, 0.011f, 14);
        METABALLS(0.0125f, 0.012f, {wrist, {-0.05f, -0.014f, 0.076f, 0.023f}},
                  // The back of the hand fans out to the knuckles.
                  {wrist, {-0.036f, -0.004f, -0.038f, 0.0155f}},
                  {wrist, {-0.034f, -0.02f, -0.012f, 0.014f}},
                  {{-0.038f, -0.016f, 0.048f, 0.018f}, {-0.028f, -0.024f, 0.02f, 0.013f}},
                  {{-0.036f, 0.004f, 0.042f, 0.021f}, thumb_root},
                  {{-0.021f, 0.036f, 0.009f, 0.0135f}, thumb_joint},
                  {{-0.005f, 0.044f, -0.018f, 0.012f}, {0.001f, 0.04f, -0.034f, 0.0125f}});
        gradient(0.02f, grey(1), 0.06f, BLUSH);
        tint(NAIL);
        AT(0.002f, 0.0515f, -0.033f)
            TURNED(-16, -18, -8) blob(2, (Vec3){0.008f, 0.003f, 0.01f}, 0);
    }
}

enum { CUFF_RIBS = 12 };

static Vec3 cuff_point(float u, float v) {
    static const Vec2 PROFILE_M[] = {{0.02f, 0.001f}, {0.032f, 0}, {0.034f, 0.046f}};
    Vec2 at_m = PROFILE_M[lroundf(v * 2)];
    float radius_m = at_m.x + 0.0016f * cosf(u * CUFF_RIBS * TAU);
    return (Vec3){radius_m * sinf(u * TAU), at_m.y, radius_m * cosf(u * TAU)};
}

static Vec3 dark_between_ribs(Vec3 at_m) {
    return grey(0.95f + 0.2f * cosf(atan2f(at_m.x, at_m.z) * CUFF_RIBS));
}

static float sleeve_radius_m(float along_m) {
    return lerp(0.03f, 0.054f, smoothstep(0.012f, 0.085f, along_m)) + 0.03f * along_m;
}

// One stripe of the cardigan. Its edges zigzag, and its wales stand out, as knitting's do.
static void knitted_stripe(Material wool, float from_m, float to_m) {
    enum { COLUMNS = 2 * CUFF_RIBS };
    Vec3 points_m[2][COLUMNS + 1];
    for (int edge = 0; edge < 2; edge++)
        for (int column = 0; column <= COLUMNS; column++) {
            float along_m = (edge ? to_m : from_m) + (column % 2 ? 0.005f : -0.005f);
            float radius_m = sleeve_radius_m(edge ? to_m : from_m) - 0.0015f * (column % 2);
            float angle_rad = TAU * column / COLUMNS;
            points_m[edge][column] =
                (Vec3){radius_m * sinf(angle_rad), along_m, radius_m * cosf(angle_rad)};
        }
    GROUP {
        paint(wool);
        patch(COLUMNS, 1, (const Vec3 *)points_m);
        stain(dark_between_ribs);
    }
}

static void cardigan_sleeve(void) {
    static const float EDGES_M[] = {0.024f, 0.046f, 0.056f, 0.068f, 0.078f, 0.11f, 0.12f, 0.54f};
    static const Material *const STRIPES[] = {&WOOL, &LINEN, &TEAL, &LINEN, &WOOL, &OXBLOOD, &WOOL};
    GROUP {
        aim((Vec3){-0.047f, -0.01f, 0.064f}, (Vec3){-0.23f, -0.22f, 0.52f});
        smooth(120);
        GROUP {
            paint(OXBLOOD);
            surface(2 * CUFF_RIBS, 2, cuff_point);
            stain(dark_between_ribs);
        }
        for (size_t i = 0; i < COUNT_OF(STRIPES); i++)
            knitted_stripe(*STRIPES[i], EDGES_M[i], EDGES_M[i + 1]);
    }
}

static void left_arm(void) {
    fist();
    cardigan_sleeve();
}

static void right_arm(void) {
    GROUP {
        stretch(-1, 1, 1);
        left_arm();
    }
}

static void hand_flashlight(void) {
    left_arm();
    turn_x(-90); // y now runs toward the lens, and z is up
    smooth(35);
    paint(ENAMEL);
    LATHE(12, {GRIP_RADIUS_M, -0.06f}, {GRIP_RADIUS_M, 0.08f});
    LATHE(12, {0.028f, 0.088f}, {0.033f, 0.108f}, {0.044f, 0.126f}, {0.05f, 0.146f});
    paint(BRASS);
    LATHE(12, {0, -0.083f}, {0.018f, -0.081f}, {0.027f, -0.071f}, {0.027f, -0.058f},
          {0.022f, -0.055f});
    LATHE(12, {0.022f, 0.07f}, {0.031f, 0.075f}, {0.031f, 0.088f}, {0.027f, 0.091f});
    LATHE(12, {0.048f, 0.141f}, {0.056f, 0.145f}, {0.056f, 0.17f}, {0.052f, 0.177f},
          {0.046f, 0.177f}, {0.045f, 0.168f});
    AROUND_Y(12)
        AT(0, 0.149f, 0.052f) raised_panel(0.013f, 0.018f, 0.006f); // knurling
    AT(0, 0.03f, 0.023f) box(0.02f, 0.042f, 0.008f, 0.003f);
    AT(0, -0.091f, 0)
        TURNED(0, 0, 90) ring(8, 3, 0.011f, 0.0028f);
    paint(GLAZE);
    tint(SCARLET);
    AT(0, 0.054f, 0.027f) blob(2, (Vec3){0.008f, 0.009f, 0.008f}, 0);
    paint(LENS);
    LATHE(12, {0.046f, 0.168f}, {0, 0.176f});
    // Slots in the hood, which show from behind that it is lit.
    AROUND_Y(8)
        AT(0, 0.11f, 0.0352f)
            TURNED(31, 0, 0) panel(0.005f, 0.015f);
}

// Dished, and coming to a point at v = 1. It is cranked upward, so the eye does not see it edge on.
static Vec3 shovel_blade_point(float u, float v) {
    float x_m = (2 * u - 1) * 0.135f * sqrtf(1.002f - v * v * v * v);
    float lift_m = 0.085f * v * v - 0.006f;
    return (Vec3){x_m, 2 * x_m * x_m + lift_m, -0.68f - 0.32f * v};
}

static Vec3 bright_toward_edge(Vec3 at_m) {
    return grey(0.8f + 1.1f * max_float(smoothstep(-0.88f, -1, at_m.z),
                                        smoothstep(0.08f, 0.125f, fabsf(at_m.x))));
}

static void shovel_in_grip(void) {
    GROUP {
        paint(STEEL);
        sheet(6, 7, shovel_blade_point);
        mottle((Vec3){1.15f, 0.85f, 0.65f}, 0.06f);
        stain(bright_toward_edge);
    }
    paint(STEEL);
    TUBE(8, 1, {0, 0, -0.55f, 0.026f}, {0, -0.002f, -0.68f, 0.027f}, {0, 0.002f, -0.78f, 0.018f},
         {0, 0.024f, -0.87f, 0.004f});
    MIRROR_X
        TUBE(4, 1, {0.02f, -0.004f, -0.68f, 0.009f}, {0.075f, 0.008f, -0.68f, 0.009f},
             {0.137f, 0.032f, -0.68f, 0.008f});
    paint(BRASS);
    AT(0, 0.025f, -0.62f)
        ROW(2, 0, 0, 0.05f) blob(1, grey(0.008f), 0);
    turn_x(-90);
    AT(0, 0.535f, 0) cylinder(10, 0.03f, 0.022f, 0.005f);
    AT(0, -0.085f, 0) cylinder(10, 0.028f, 0.03f, 0.008f);
    GROUP {
        paint(PINE);
        span(0.12f);
        LATHE(8, {GRIP_RADIUS_M, -0.06f}, {0.02f, 0.3f}, {GRIP_RADIUS_M, 0.55f});
        mottle((Vec3){0.75f, 0.66f, 0.6f}, 0.03f);
    }
    paint(OXBLOOD);
    AT(0, 0.11f, 0)
        ROW(5, 0, 0.017f, 0)
            TURNED(8, 0, 0) LATHE(8, {0.02f, -0.011f}, {0.027f, 0}, {0.02f, 0.011f});
}

// Faces +z. The needle sweeps from 55 degrees left of upright to 55 right, green through to red.
static void detector_dial(void) {
    TURNED(90, 0, 0) {
        smooth(35);
        paint(ENAMEL);
        LATHE(12, {0, -0.055f}, {0.068f, -0.03f}, {0.074f, -0.004f});
        paint(BRASS);
        LATHE(20, {0.072f, -0.008f}, {0.082f, 0.004f}, {0.074f, 0.014f}, {0.067f, 0});
    }
    paint(DIAL);
    disc(20, 0.07f);
    AT(0, -0.03f, 0.002f) {
        for (int mark = 0; mark < 9; mark++)
            TURNED(0, 0, 48 - mark * 12) {
                paint(MATT);
                tint(vec3_scale(mark < 4 ? EMERALD : mark < 7 ? MARIGOLD : SCARLET, 0.7f));
                float top_m = 0.089f - 0.0006f * (mark - 4) * (mark - 4);
                float foot_m = top_m - 0.012f - 0.0018f * mark;
                FLAT({-foot_m * 0.085f, foot_m}, {foot_m * 0.085f, foot_m}, {top_m * 0.085f, top_m},
                     {-top_m * 0.085f, top_m});
            }
        paint(BRASS);
        AT(0, 0, 0.003f) blob(2, (Vec3){0.011f, 0.011f, 0.007f}, 0);
        driven_part("needle", Z_AXIS, -110);
        turn_z(55);
        paint(INK);
        AT(0, 0, 0.004f)
            FLAT({-0.005f, 0}, {0, -0.02f}, {0.005f, 0}, {0.001f, 0.078f}, {-0.001f, 0.078f});
    }
    AT(0, 0.078f, -0.012f) {
        paint(BRASS);
        cylinder(8, 0.018f, 0.012f, 0);
        paint(SIGNAL);
        LATHE(8, {0.014f, 0.012f}, {0.014f, 0.024f}, {0.009f, 0.033f}, {0, 0.036f});
    }
    paint(OXBLOOD);
    MIRROR_X
        TURNED(0, 0, -115)
            AT(0, 0.076f, -0.014f) cylinder(6, 0.012f, 0.018f, 0);
}

static void detector_coil(void) {
    paint(ENAMEL);
    ring(14, 4, 0.13f, 0.02f);
    paint(COPPER);
    AROUND_Y(6)
        AT(0.13f, 0, 0)
            TURNED(90, 0, 0)
                LATHE(5, {0.016f, -0.02f}, {0.028f, -0.012f}, {0.028f, 0.012f}, {0.016f, 0.02f});
    paint(BRASS);
    AROUND_Y(3) rod(5, (Vec3){0, 0.012f, 0}, (Vec3){0, 0, 0.125f}, 0.009f);
    ball(6, 0.03f);
    paint(SIGNAL);
    ring(10, 3, 0.075f, 0.006f);
}

static void detector_in_grip(void) {
    paint(LEATHER);
    rod(12, (Vec3){0, 0, 0.06f}, (Vec3){0, 0, -0.08f}, GRIP_RADIUS_M);
    paint(BRASS);
    TURNED(90, 0, 0)
        ROW(2, 0, 0.145f, 0)
            AT(0, -0.02f, 0) cylinder(10, 0.028f, 0.022f, 0.006f);
    TUBE(6, 2, {0, 0, -0.08f, 0.015f}, {0, -0.005f, -0.2f, 0.013f}, {0, -0.08f, -0.45f, 0.012f},
         {0, -0.24f, -0.85f, 0.011f});
    rod(8, (Vec3){0, 0, -0.11f}, (Vec3){0, 0.07f, -0.125f}, 0.013f);
    GROUP { // the lead, wound down the stem
        enum { KNOTS = 28 };
        float length_m = aim((Vec3){0, -0.045f, -0.35f}, (Vec3){0, -0.225f, -0.82f});
        Knot knots_m[KNOTS];
        for (int i = 0; i < KNOTS; i++)
            knots_m[i] = (Knot){0.019f * cosf(i * 1.3f), length_m * i / KNOTS,
                                0.019f * sinf(i * 1.3f), 0.005f};
        paint(OXBLOOD);
        tube(3, 1, knots_m, KNOTS);
    }
    AT(0, 0.11f, -0.1f)
        TURNED(-22, 0, 0) detector_dial();
    AT(0, -0.25f, -0.85f)
        TURNED(10, 0, 0) detector_coil();
}

static void hand_shovel(void) {
    right_arm();
    shovel_in_grip();
}

static void hand_detector(void) {
    right_arm();
    detector_in_grip();
}

// The same tools waiting to be picked up, and their spare battery.

static void shovel(void) {
    move(0, 1.02f, 0);
    turn_x(-90);
    turn_z(180);
    stretch(1.35f, 1.35f, 1.1f);
    shovel_in_grip();
}

static void detector(void) {
    move(0, 0.85f, 0.3f);
    turn_x(-38);
    stretch(1.3f, 1.3f, 1);
    detector_in_grip();
}

static void battery(void) {
    static const Material CHARGE = {"charge", {0.9f, 0.8f, 0.2f}, 0.5f, {1.6f, 1.3f, 0.25f}};
    smooth(35);
    paint(GLAZE);
    tint(TURQUOISE);
    LATHE(12, {0.11f, 0.025f}, {0.11f, 0.26f});
    paint(COPPER);
    shade(1.4f);
    LATHE(12, {0.11f, 0.26f}, {0.115f, 0.265f}, {0.115f, 0.35f}, {0.1f, 0.365f}, {0, 0.365f});
    paint(SILVER);
    cylinder(10, 0.115f, 0.03f, 0.008f);
    AT(0, 0.36f, 0) cylinder(10, 0.042f, 0.04f, 0.008f);
    paint(CHARGE);
    AROUND_Y(3)
        AT(0, 0.148f, 0.1f)
            EXTRUDE(0.024f, 0, {0.03f, 0.095f}, {-0.048f, -0.015f}, {-0.005f, -0.015f},
                    {-0.03f, -0.095f}, {0.048f, 0.02f}, {0.005f, 0.02f});
}

int main(void) {
    BAKE(hand_flashlight, IN_AIR);
    BAKE(hand_shovel, IN_AIR);
    BAKE(hand_detector, IN_AIR);
    BAKE(right_arm, IN_AIR);
    BAKE(shovel, IN_AIR);
    BAKE(detector, IN_AIR);
    BAKE(battery, IN_AIR);
}
