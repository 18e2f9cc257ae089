// What beams come from, bounce off and end on, in brass and dark wood that suit a library and a
// ship alike; and the bookcase that is not there. The middle of each optic is 1.3 m up.
#include "props/kit/books.h"

#define MIDDLE_M 1.3f

static const Material SILVERING = {
    "moon_silvering", {0.12f, 0.18f, 0.26f}, 1, {0.06f, 0.11f, 0.2f}};
static const Material STREAK = {"moon_streak", {0.8f, 0.9f, 1}, 1, {0.25f, 0.36f, 0.5f}};
static const Material SUN_CRYSTAL = {"crystal", {0.5f, 0.35f, 0.15f}, 1, {3, 1.9f, 0.6f}};
static const Material MOON_CRYSTAL = {"pale_crystal", {0.3f, 0.45f, 0.6f}, 1, {1.5f, 2.3f, 3}};
static const Material GHOST_TRIM = {"ghost_trim", {0.2f, 0.4f, 0.5f}, 0.5f, {0.12f, 0.6f, 0.9f}};

static void stand(float height_m) {
    paint(WALNUT);
    smooth(65);
    LATHE(8, {0.05f, 0.16f}, {0.085f, 0.24f}, {0.04f, 0.36f}, {0.06f, 0.55f}, {0.035f, height_m});
    AROUND_Y(3)
        TUBE(5, 2, {0, 0.28f, 0.03f, 0.035f}, {0, 0.2f, 0.17f, 0.03f}, {0, 0.03f, 0.27f, 0.025f});
    paint(BRASS);
    AROUND_Y(3)
        AT(0, 0.03f, 0.28f) ball(5, 0.04f);
    AT(0, height_m - 0.04f, 0) LATHE(8, {0.04f, 0}, {0.075f, 0.03f}, {0.04f, 0.06f}, {0, 0.06f});
}

static void mirror(void) {
    stand(0.72f);
    // A toothed wheel says that it turns.
    paint(IRON);
    AT(0, 0.7f, 0) cylinder(12, 0.17f, 0.025f, 0.005f);
    driven_part("glass", Y_AXIS, 360);
    paint(BRASS);
    AT(0, 0.73f, 0) {
        cylinder(12, 0.14f, 0.04f, 0.008f);
        AROUND_Y(8)
            AT(0, 0, 0.16f) box(0.05f, 0.04f, 0.06f, 0);
    }
    MIRROR_X {
        TUBE(5, 3, {0, 0.77f, 0, 0.025f}, {0.27f, 0.9f, 0, 0.02f}, {0.4f, MIDDLE_M, 0, 0.02f});
        AT(0.39f, MIDDLE_M, 0) ball(6, 0.045f);
    }
    move(0, MIDDLE_M, 0);
    stretch(0.8f, 1, 1);
    paint(GOLD);
    TURNED(90, 0, 0) ring(20, 5, 0.42f, 0.04f);
    AT(0, 0.44f, 0)
        EXTRUDE(0.04f, 0.01f, {-0.14f, 0}, {0.14f, 0}, {0.07f, 0.06f}, {0, 0.15f}, {-0.07f, 0.06f});
    AROUND_Y(2) {
        paint(SILVERING);
        AT(0, 0, 0.012f) disc(20, 0.41f);
        paint(STREAK);
        AT(0, 0, 0.018f) {
            FLAT({-0.33f, -0.1f}, {-0.27f, -0.2f}, {0.2f, 0.28f}, {0.08f, 0.33f});
            FLAT({-0.2f, -0.27f}, {-0.17f, -0.3f}, {0.29f, 0.17f}, {0.27f, 0.21f});
        }
    }
}

static void crystal_on_stand(Material crystal) {
    stand(0.98f);
    move(0, MIDDLE_M, 0);
    GROUP {
        spinning_part("crystal", Y_AXIS, 7);
        paint(crystal);
        smooth(0);
        LATHE(6, {0, -0.19f}, {0.13f, -0.05f}, {0.13f, 0.05f}, {0, 0.19f});
    }
}

// The two are told apart by their shapes: a sun, and a crescent.
static void sensor(void) {
    crystal_on_stand(SUN_CRYSTAL);
    paint(GOLD);
    TURNED(90, 0, 0) ring(16, 5, 0.26f, 0.028f);
    AROUND_Z(10)
        AT(0, 0.27f, 0) cone(4, 0.05f, 0, copy_index() % 2 ? 0.1f : 0.16f);
}

static void moon_sensor(void) {
    crystal_on_stand(MOON_CRYSTAL);
    paint(STREAK);
    Vec2 outline_m[24];
    int count = arc(outline_m, 13, (Vec2){0, 0}, (Vec2){0.37f, 0.37f}, 70, 380);
    count += arc(outline_m + count, 11, (Vec2){0.07f, 0.07f}, (Vec2){0.27f, 0.27f}, 358, 92);
    extrude(0.07f, 0.012f, outline_m, count);
}

// A ship's signal lantern, with moonlight in it.
static void beam_lantern(void) {
    stand(1.02f);
    paint(BRASS);
    MIRROR_X
        TUBE(5, 2, {0, 1.02f, 0, 0.022f}, {0.2f, 1.09f, 0, 0.02f}, {0.24f, MIDDLE_M, 0, 0.025f});
    move(0, MIDDLE_M, 0);
    paint(COPPER);
    AT(0, 0.17f, -0.05f) LATHE(8, {0.06f, 0}, {0.06f, 0.1f}, {0.11f, 0.11f}, {0, 0.19f});
    turn_x(90);
    LATHE(12, {0, -0.27f}, {0.13f, -0.24f}, {0.19f, -0.14f}, {0.19f, 0.1f}, {0.25f, 0.22f},
          {0.23f, 0.22f}, {0.17f, 0.1f});
    paint(BRASS);
    ROW(2, 0, 0.2f, 0) ring(12, 4, 0.195f, 0.018f);
    paint(MOON_CRYSTAL);
    LATHE(12, {0.175f, 0.1f}, {0.11f, 0.16f}, {0, 0.18f});
}

// One bay, a metre wide and deep, with books on both faces.
static void false_bookcase(void) {
    static const char *const PLANS[] = {"IHHI/I=II", "=IIHHH\\I", "II.IHI=I", "IHHHII/I",
                                        "I=IIHHII"};
    paint(WALNUT);
    box(0.9f, 2.58f, 0.36f, 0);
    MIRROR_X
        AT(0.46f, 0, 0) box(0.05f, 2.6f, 1, 0);
    box(0.96f, 0.2f, 1.02f, 0.01f);
    AT(0, 2.38f, 0) box(1, 0.22f, 1.06f, 0.02f);
    for (int row = 0; row < 5; row++) {
        float y_m = 0.2f + 0.436f * (float)row;
        paint(WALNUT);
        if (row > 0)
            AT(0, y_m - 0.04f, 0) box(0.9f, 0.04f, 0.98f, 0);
        AROUND_Y(2) {
            const char *plan = PLANS[(row + 2 * copy_index()) % 5];
            AT(-0.44f, y_m, 0.46f) book_row(plan, 0.88f, 0.35f, row < 3);
            paint(GHOST_TRIM);
            AT(0, y_m - 0.03f, 0.515f) panel(0.88f, 0.014f);
        }
    }
}

int main(void) {
    BAKE(mirror, ON_FLOOR);
    BAKE(sensor, ON_FLOOR);
    BAKE(moon_sensor, ON_FLOOR);
    BAKE(beam_lantern, ON_FLOOR);
    BAKE(false_bookcase, ON_FLOOR);
}
