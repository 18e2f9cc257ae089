// The returns desk of the epilogue: the log, the mark that it gets, and the stands and answers for
// the three questions. The great stamp is in finds_treasure.c.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

#define DESK_M 0.8f
#define SEAT_M 1.0f // of every socket

static void lettered(float width_m, Vec3 ground) {
    GROUP {
        paint((Material){LETTERING.name, ground, LETTERING.gloss});
        panel(width_m, width_m / 3);
    }
}

static void returns_desk(void) {
    paint(WALNUT);
    span(0.8f);
    box(2.5f, 0.12f, 0.86f, 0.025f);
    AT(0, 0.11f, 0) box(2.4f, DESK_M - 0.18f, 0.76f, 0);
    AT(0, 0.12f, 0.38f)
        ROW(4, 0.77f, 0, 0) turned_leg(DESK_M - 0.2f, 0.06f);
    paint(MAHOGANY);
    AT(0, 0.2f, 0.38f)
        ROW(3, 0.77f, 0, 0) {
            raised_panel(0.58f, 0.44f, 0.03f);
            paint(BRASS);
            AT(0, 0.22f, 0.034f) flat_star(copy_index() == 1 ? 8 : 4, 0.13f, 0.05f);
        }
    paint(OAK);
    AT(0, DESK_M - 0.08f, 0) box(2.6f, 0.075f, 1, 0.024f);
    paint(MOSS);
    AT(0, DESK_M - 0.01f, 0) box(2.3f, 0.01f, 0.8f, 0);
}

// Its right-hand page is bare but for the ruling, and its middle is 0.26 m from the spine.
static void open_log(void) {
    paint(LEATHER);
    box(1.1f, 0.025f, 0.68f, 0.008f);
    paint(BRASS);
    MIRROR_X
        MIRROR_Z
            AT(0.51f, 0, 0.3f) box(0.09f, 0.03f, 0.09f, 0.006f);
    paint(PAPER);
    tint((Vec3){0.8f, 0.72f, 0.55f});
    span(0.2f);
    MIRROR_X
        EXTRUDE(0.62f, 0, {0, 0.02f}, {0.52f, 0.02f}, {0.5f, 0.07f}, {0.04f, 0.07f}, {0, 0.045f});
    AT(-0.27f, 0.072f, 0.24f)
        TURNED(-90, 0, 0) lines_of_writing(9, 0.38f, 0.48f);
    AT(0.27f, 0.072f, -0.16f)
        TURNED(-90, 0, 0) lines_of_writing(2, 0.38f, 0.09f);
    paint(OXBLOOD);
    AT(0, 0.05f, 0.06f) box(0.03f, 0.004f, 0.74f, 0);
}

// The letters are left bare in a block of red ink.
static void stamp_mark(void) {
    const Vec3 red = {0.42f, 0.008f, 0.012f};
    turn_x(-90);
    turn_z(7);
    move(0, -0.065f, 0.002f);
    lettered(0.39f, red);
    paint((Material){"red_ink", red});
    AT(0, -0.016f, 0) frame(0.42f, 0.162f, POINTS({0.012f, 0}, {0, 0}));
}

static Vec3 sheet_point(float u, float v) {
    static const Vec2 PROFILE_M[] = {{0.4f, 0},      {0.29f, 0.08f}, {0.23f, 0.32f},
                                     {0.13f, 0.54f}, {0.08f, 0.6f},  {0, 0.61f}};
    Vec2 at_m = PROFILE_M[lroundf(v * 5)];
    float radius_m = at_m.x * (1 + 0.13f * (1 - v) * cosf(u * 8 * TAU));
    return (Vec3){radius_m * sinf(u * TAU), at_m.y, 0.8f * radius_m * cosf(u * TAU)};
}

static void dust_sheet(void) {
    paint(PLUM);
    smooth(80);
    surface(16, 5, sheet_point);
}

static void answer_stand(void) {
    static const Material WAITING = {"waiting", {0.8f, 0.7f, 0.4f}, 0, {0.9f, 0.7f, 0.3f}};
    paint(MAHOGANY);
    smooth(40);
    LATHE(8, {0.26f, 0}, {0.26f, 0.07f}, {0.08f, 0.18f}, {0.06f, 0.6f}, {0.1f, 0.7f}, {0.05f, 0.8f},
          {0.27f, 0.95f}, {0.27f, SEAT_M}, {0, SEAT_M});
    paint(WAITING);
    AT(0, SEAT_M, 0) ring(12, 3, 0.22f, 0.012f);
}

// A sign on two legs, high enough to be read over a stand.
static void placard(void) {
    paint(BRASS);
    MIRROR_X {
        rod(6, (Vec3){0.4f, 0, 0}, (Vec3){0.4f, 1.62f, 0}, 0.016f);
        AT(0.4f, 0, 0) cone(8, 0.1f, 0.02f, 0.06f);
    }
    paint(WALNUT);
    AT(0, 1.6f, 0) box(1.12f, 0.42f, 0.04f, 0.012f);
    AT(0, 1.64f, 0.024f) lettered(1.02f, LETTERING.colour);
}

// The sign from beside the desk: a great numeral, over the small print.
static void load_rule(void) {
    paint(WALNUT);
    box(0.3f, 0.04f, 0.16f, 0.01f);
    AT(0, 0.03f, 0) box(0.38f, 0.46f, 0.03f, 0.008f);
    AROUND_Y(2)
        AT(0, 0.06f, 0.017f) {
            paint(PAPER);
            panel(0.32f, 0.4f);
            move(0, 0, 0.002f);
            AT(0, 0.02f, 0) lines_of_writing(3, 0.26f, 0.11f);
            paint(OXBLOOD);
            FLAT({-0.06f, 0.16f}, {0.07f, 0.16f}, {0.07f, 0.185f}, {0.03f, 0.19f}, {0.03f, 0.37f},
                 {0, 0.37f}, {-0.065f, 0.325f}, {-0.055f, 0.305f}, {-0.02f, 0.32f}, {-0.02f, 0.19f},
                 {-0.06f, 0.185f});
        }
}

int main(void) {
    BAKE(returns_desk, ON_FLOOR);
    BAKE(open_log, ON_FLOOR);
    BAKE(stamp_mark, IN_AIR);
    BAKE(dust_sheet, ON_FLOOR);
    BAKE(answer_stand, ON_FLOOR);
    BAKE(placard, ON_FLOOR);
    BAKE(load_rule, IN_AIR);
}
