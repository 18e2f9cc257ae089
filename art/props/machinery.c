// What a level's signals move, and what shows them. A barrier or a mover is one metre of it, which
// the game repeats. What glows here does so while its part is on.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

#define OPENING_M 2.3f

static const Material ENAMEL = {"enamel", {0.06f, 0.15f, 0.14f}, 0.5f};
static const Material JEWEL = {"jewel", {0.16f, 0.11f, 0.05f}, 0.8f, {2.6f, 1.7f, 0.45f}};

// Faces +z, and stands out from the plane z = 0.
static void cog(int teeth, float radius_m) {
    TURNED(90, 0, 0) {
        LATHE(teeth, {radius_m, 0}, {radius_m, 0.025f}, {0.72f * radius_m, 0.025f},
              {0.72f * radius_m, 0.008f}, {0, 0.008f});
    }
    AROUND_Z(teeth)
        AT(0, 0.92f * radius_m, 0.011f) box(0.045f, 0.06f, 0.022f, 0);
    AROUND_Z(3)
        AT(0, 0, 0.014f) box(0.03f, 0.75f * radius_m, 0.014f, 0);
}

static void portcullis(void) {
    paint(IRON);
    shade(1.7f);
    ROW(4, 0.25f, 0, 0) {
        smooth(0);
        LATHE(4, {0, 0}, {0.055f, 0.16f}, {0.028f, 0.2f}, {0.028f, 1.2f}, {0.028f, OPENING_M},
              {0, OPENING_M});
    }
    AT(0, 1.25f, 0)
        ROW(4, 0, 0.58f, 0) {
            box(1, 0.07f, 0.085f, 0);
            paint(BRASS);
            MIRROR_Z
                AT(0, 0.035f, 0.043f)
                    ROW(4, 0.25f, 0, 0) stud(0.022f);
        }
    paint(BRASS);
    AT(0, 1.575f, 0)
        TURNED(90, 0, 0) ring(10, 4, 0.1f, 0.018f);
}

// It has works where another door has a handle and a keyhole.
static void signal_door(void) {
    move(-0.5f, 0, 0);
    driven_part("leaf", Y_AXIS, 100);
    move(0.5f, 0, 0);
    paint(WALNUT);
    box(0.98f, OPENING_M - 0.01f, 0.05f, 0);
    paint(IRON);
    shade(1.6f);
    MIRROR_X
        AT(0.45f, 0, 0) box(0.09f, OPENING_M, 0.09f, 0.01f);
    AT(0, 1.09f, 0)
        ROW(2, 0, 2.18f, 0) box(0.82f, 0.12f, 0.08f, 0);
    MIRROR_Z
        AT(0, 0, 0.025f) {
            paint(MAHOGANY);
            AT(0, 0.2f, 0) raised_panel(0.68f, 0.62f, 0.02f);
            paint(TEAL);
            AT(0, 1.02f, 0.003f) panel(0.82f, 1.16f);
            paint(STEEL);
            AT(0.1f, 0.92f, 0.015f) box(0.78f, 0.08f, 0.05f, 0.012f);
            paint(COPPER);
            AT(0.17f, 1.17f, 0.005f) {
                driven_part("pinion", Z_AXIS, -540);
                cog(7, 0.12f);
            }
            paint(BRASS);
            AT(-0.04f, 1.53f, 0.005f) {
                driven_part("wheel", Z_AXIS, 280);
                cog(12, 0.25f);
                paint(JEWEL);
                blob(2, (Vec3){0.07f, 0.07f, 0.05f}, 0);
            }
        }
}

// Both faces of a bay that is 0.6 m deep, from `foot_m` up.
static void bay(Material frame_paint, float foot_m) {
    static const char *const ROWS[] = {"IIHHIHHI", "IHHH\\.IIH", "=IIHHHII", "IIHHIIIHI",
                                       "IHHHHIIHI"};
    const size_t row_count = COUNT_OF(ROWS);
    const float top_m = 2.42f, pitch_m = (top_m - foot_m) / (float)row_count;
    paint(frame_paint);
    span(1.3f);
    MIRROR_X
        AT(0.475f, foot_m, 0) box(0.05f, top_m - foot_m, 0.6f, 0);
    AROUND_Y(2)
        TURNED(0, 90, 0)
            AT(0, foot_m + 0.1f, 0.5f) {
                shade(1.3f);
                raised_panel(0.44f, 0.7f, 0.015f);
                AT(0, 0.82f, 0) raised_panel(0.44f, 1.18f, 0.015f);
                paint(BRASS);
                AT(0, 1.4f, 0.017f) panel(0.26f, 0.17f);
                paint(PAPER);
                AT(0, 1.42f, 0.019f) panel(0.22f, 0.13f);
                AT(0, 1.435f, 0.021f) lines_of_writing(2, 0.18f, 0.1f);
            }
    AT(0, top_m, 0) box(1, 0.14f, 0.64f, 0.02f);
    GROUP {
        shade(0.4f);
        AT(0, foot_m, 0) box(0.9f, top_m - foot_m, 0.04f, 0);
    }
    for (size_t row = 0; row < row_count; row++) {
        float floor_m = foot_m + pitch_m * (float)row;
        AT(0, floor_m, 0) box(0.9f, 0.04f, 0.57f, 0);
        AROUND_Y(2)
            AT(-0.45f, floor_m + 0.04f, 0.265f)
                book_row(ROWS[(row + 2 * (size_t)copy_index()) % row_count], 0.9f, pitch_m - 0.08f,
                         floor_m < 1.4f);
    }
}

static void secret_bookcase(void) {
    paint(WALNUT);
    box(1, 0.2f, 0.64f, 0.02f);
    bay(WALNUT, 0.2f);
    paint(BRASS);
    AROUND_Y(2)
        AT(0, 0.1f, 0.323f) panel(0.96f, 0.016f);
}

static void rolling_stack(void) {
    paint(IRON);
    shade(1.5f);
    AT(0, 0.07f, 0) box(1, 0.17f, 0.62f, 0.015f);
    paint(OCHRE);
    AROUND_Y(2)
        AT(0, 0.1f, 0.312f)
            ROW(4, 0.24f, 0, 0) FLAT({-0.09f, 0}, {0.01f, 0}, {0.09f, 0.11f}, {-0.01f, 0.11f});
    bay(ENAMEL, 0.24f);
}

// Centred on its axle, which lies along z.
static void stack_wheel(void) {
    paint(BRASS);
    TURNED(90, 0, 0) ring(10, 4, 0.13f, 0.025f);
    AROUND_Z(3) box(0.035f, 0.13f, 0.03f, 0);
    blob(1, (Vec3){0.045f, 0.045f, 0.05f}, 0);
}

// On the end of a rolling stack, whose face is z = 0. It turns as the stack rolls.
static void stack_handwheel(void) {
    move(0, 1.15f, 0.02f);
    paint(IRON);
    AT(0, -0.92f, 0.005f) box(0.12f, 0.92f, 0.04f, 0);
    paint(OCHRE);
    AT(0, 0, 0.03f) disc(12, 0.13f);
    move(0, 0, 0.07f);
    driven_part("wheel", Z_AXIS, 720);
    paint(BRASS);
    blob(1, (Vec3){0.06f, 0.06f, 0.05f}, 0);
    TURNED(90, 0, 0) ring(12, 4, 0.24f, 0.022f);
    AROUND_Z(3) {
        rod(4, (Vec3){0, 0, 0}, (Vec3){0, 0.31f, 0}, 0.02f);
        paint(OXBLOOD);
        AT(0, 0.32f, 0.01f) blob(1, (Vec3){0.05f, 0.05f, 0.05f}, 0);
    }
}

// One metre of track, along x.
static void stack_rails(void) {
    paint(BRASS);
    ROW(2, 0, 0, 0.5f) box(1, 0.022f, 0.045f, 0);
    paint(IRON);
    ROW(2, 0.5f, 0, 0) box(0.08f, 0.012f, 0.62f, 0);
}

static void plate(void) {
    paint(STONE);
    span(0.45f);
    box(0.86f, 0.075f, 0.86f, 0.02f);
    move(0, 0.077f, 0);
    turn_x(-90);
    paint(BRASS);
    disc(12, 0.33f);
    move(0, 0, 0.002f);
    paint(JEWEL);
    disc(12, 0.29f);
    move(0, 0, 0.002f);
    paint(BRASS);
    flat_star(4, 0.29f, 0.09f);
}

static void plate_rim(void) {
    paint(BRASS);
    AROUND_Y(4)
        AT(0, 0, 0.47f) box(1, 0.03f, 0.06f, 0.01f);
}

// Centred on the origin, and the same from either side.
static void pip(void) {
    paint(BRASS);
    TURNED(90, 0, 0) ring(10, 4, 0.085f, 0.02f);
    paint(JEWEL);
    blob(2, (Vec3){0.075f, 0.075f, 0.035f}, 0);
}

// The same on its own length of a board, which stands clear of a wall's pilasters.
static void pip_plaque(void) {
    paint(WALNUT);
    AT(0, -0.17f, 0.05f) box(0.28f, 0.34f, 0.14f, 0);
    paint(BRASS);
    AT(0, -0.012f, 0.05f)
        ROW(2, 0, 0.34f, 0) box(0.28f, 0.024f, 0.17f, 0);
    AT(0, 0, 0.13f) pip();
}

int main(void) {
    BAKE(portcullis, IN_AIR);
    BAKE(signal_door, IN_AIR);
    BAKE(secret_bookcase, ON_FLOOR);
    BAKE(rolling_stack, IN_AIR);
    BAKE(stack_wheel, IN_AIR);
    BAKE(stack_handwheel, IN_AIR);
    BAKE(stack_rails, ON_FLOOR);
    BAKE(plate, ON_FLOOR);
    BAKE(plate_rim, ON_FLOOR);
    BAKE(pip, IN_AIR);
    BAKE(pip_plaque, IN_AIR);
}
