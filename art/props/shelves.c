// The faces of the bookshelves. A room shows hundreds at once, so only what can be seen from the
// aisle is modelled. Each is one metre wide, and has half a pilaster at either edge.
#include "props/kit/books.h"

enum { ROWS = 5 };
#define HALF_BAY_M 0.44f
#define PLINTH_M 0.2f
#define CORNICE_M 2.34f
#define TOP_M 2.6f
#define DEPTH_M 0.3f
#define BOARD_M 0.045f
#define EYE_M 1.7f

// Profiles that run along the face, as (z, y) from the bottom up.
static const Vec2 PLINTH[] = {{0.04f, 0}, {0.04f, 0.16f}, {0, PLINTH_M}};
static const Vec2 CORNICE[] = {
    {0.005f, CORNICE_M}, {0.005f, 2.45f}, {0.07f, 2.53f}, {0.07f, TOP_M}, {0, TOP_M}};

// Carries one step of a ledge round the corner of an end panel, to meet that of the shelves. It
// is drawn in a little, so that it is hidden where two end panels stand side by side.
static void ledge_corner(Vec2 low_m, Vec2 high_m) {
    Vec3 low_tip_m = {0.5f + low_m.x, low_m.y, low_m.x * 0.9f};
    Vec3 high_tip_m = {0.5f + high_m.x, high_m.y, high_m.x * 0.9f};
    quad((Vec3){0.5f, low_m.y, low_m.x}, low_tip_m, high_tip_m, (Vec3){0.5f, high_m.y, high_m.x});
    quad(low_tip_m, (Vec3){low_tip_m.x, low_m.y, 0}, (Vec3){high_tip_m.x, high_m.y, 0}, high_tip_m);
}

static void ledge(const Vec2 *profile_m, int count, bool wraps) {
    for (int i = 0; i + 1 < count; i++) {
        Vec2 low_m = profile_m[i], high_m = profile_m[i + 1];
        shade(low_m.x == high_m.x ? 1 : 1.45f);
        quad((Vec3){-0.5f, low_m.y, low_m.x}, (Vec3){0.5f, low_m.y, low_m.x},
             (Vec3){0.5f, high_m.y, high_m.x}, (Vec3){-0.5f, high_m.y, high_m.x});
        if (wraps) {
            MIRROR_X
                ledge_corner(low_m, high_m);
        }
    }
    shade(1);
}

// A strip up the face between two (x, z) points, in pieces for the lamplight to be baked on.
static void upright_strip(Vec2 left_m, Vec2 right_m, int pieces) {
    Vec3 points_m[2 * (ROWS + 1)];
    for (int i = 0; i <= pieces; i++) {
        float y_m = lerp(PLINTH_M, CORNICE_M, (float)i / (float)pieces);
        points_m[2 * i] = vec3_from_map(left_m, y_m);
        points_m[2 * i + 1] = vec3_from_map(right_m, y_m);
    }
    patch(1, pieces, points_m);
}

static void half_pilaster(float reveal_m) {
    upright_strip((Vec2){0.46f, 0}, (Vec2){0.5f, 0}, 3);
    shade(1.5f);
    upright_strip((Vec2){HALF_BAY_M, -0.02f}, (Vec2){0.46f, 0}, 3);
    shade(0.7f);
    upright_strip((Vec2){HALF_BAY_M, -reveal_m}, (Vec2){HALF_BAY_M, -0.02f}, 2);

    // A carved bracket under the cornice, and a spandrel that rounds the bay into an arch.
    shade(1.5f);
    Vec3 knee_m = {0.5f, 2.42f, 0.055f}, shoulder_m = {0.445f, 2.42f, 0.006f};
    triangle((Vec3){0.5f, 2.2f, 0}, knee_m, shoulder_m);
    triangle(shoulder_m, knee_m, (Vec3){0.5f, 2.52f, 0.04f});
    shade(1.1f);
    AT(0, CORNICE_M, -0.012f)
        FLAT({0.16f, 0}, {0.31f, -0.03f}, {0.4f, -0.085f}, {0.45f, -0.17f}, {0.45f, 0});
}

static void carcass(float reveal_m, bool wraps) {
    paint(WALNUT);
    ledge(PLINTH, COUNT_OF(PLINTH), wraps);
    ledge(CORNICE, COUNT_OF(CORNICE), wraps);
    MIRROR_X
        half_pilaster(reveal_m);
    AT(0, PLINTH_M, 0)
        TURNED(-90, 0, 0) panel(0.92f, reveal_m);
    AT(0, CORNICE_M, -reveal_m)
        TURNED(90, 0, 0) panel(1, reveal_m + 0.005f);
    GROUP {
        paint(BRASS);
        AT(0, 2.395f, 0.008f)
            ROW(5, 0.16f, 0, 0) {
                stretch(copy_index() % 2 ? 1 : 2, 1, 1);
                disc(4, 0.028f);
            }
        AT(0, 0.115f, 0.043f) panel(1, 0.014f);
    }
}

static void board(float y_m) {
    AT(0, y_m, -0.02f) {
        paint(WALNUT);
        TURNED(-90, 0, 0) panel(2 * HALF_BAY_M, DEPTH_M - 0.02f);
        move(0, -BOARD_M, 0);
        AT(0, 0, 0.02f - DEPTH_M)
            TURNED(90, 0, 0) panel(2 * HALF_BAY_M, DEPTH_M - 0.02f);
        GROUP {
            panel(2 * HALF_BAY_M, BOARD_M);
            gradient(0, grey(1), BOARD_M, grey(1.9f));
        }
    }
}

static void skull(void) {
    paint(BONE);
    smooth(80);
    LATHE(6, {0.045f, 0}, {0.05f, 0.05f}, {0.085f, 0.075f}, {0.085f, 0.15f}, {0.05f, 0.19f},
          {0, 0.195f});
    paint(MATT);
    tint(INK.colour);
    MIRROR_X
        AT(0.026f, 0.115f, 0.076f) disc(5, 0.021f);
    AT(0, 0.076f, 0.076f) FLAT({-0.01f, 0}, {0.01f, 0}, {0, 0.022f});
    AT(0, 0.012f, 0.046f)
        ROW(2, 0.018f, 0, 0) panel(0.004f, 0.028f);
}

static void hourglass(void) {
    paint(BRASS);
    LATHE(5, {0.075f, 0}, {0.055f, 0.03f});
    LATHE(5, {0.055f, 0.22f}, {0.075f, 0.25f}, {0, 0.25f});
    paint(MATT);
    tint(OCHRE.colour);
    smooth(80);
    LATHE(5, {0.058f, 0.028f}, {0.045f, 0.08f}, {0, 0.13f});
    tint((Vec3){0.45f, 0.62f, 0.7f});
    LATHE(5, {0, 0.115f}, {0.045f, 0.17f}, {0.058f, 0.222f});
}

static void inkwell(void) {
    paint(MATT);
    tint(INK_BLUE.colour);
    LATHE(6, {0.06f, 0}, {0.065f, 0.07f}, {0.022f, 0.1f}, {0.03f, 0.125f}, {0, 0.125f});
    tint(vec3_scale(LEAF.colour, 1.3f));
    AT(0, 0.11f, 0)
        TURNED(0, 0, -14) {
            FLAT({0, 0}, {0.035f, 0.11f}, {0.025f, 0.23f}, {-0.025f, 0.13f});
            two_sided();
        }
}

static void vase(void) {
    paint(MATT);
    smooth(80);
    GROUP {
        LATHE(6, {0.04f, 0}, {0.09f, 0.12f}, {0.075f, 0.18f}, {0.032f, 0.22f}, {0.058f, 0.28f});
        gradient(0.1f, (Vec3){0.1f, 0.22f, 0.5f}, 0.19f, MARBLE.colour);
    }
    tint(INK.colour);
    LATHE(6, {0.058f, 0.28f}, {0, 0.25f});
}

static void scrolls(void) {
    for (int i = 0; i < 3; i++)
        AT(0.04f * (float)(i - 1), i == 1 ? 0.1f : 0.035f, -0.13f)
            TURNED(90, 0, 0) {
                paint(MATT);
                tint(PAPER.colour);
                smooth(80);
                float length_m = 0.19f + 0.015f * (float)i;
                LATHE(5, {0.042f, 0}, {0.042f, length_m});
                GROUP {
                    LATHE(5, {0.042f, length_m}, {0, length_m - 0.03f});
                    gradient(length_m - 0.03f, grey(0.1f), length_m, grey(1.1f));
                }
            }
}

static void candle_stub(void) {
    paint(BRASS);
    LATHE(6, {0.07f, 0}, {0.018f, 0.035f}, {0.018f, 0.08f}, {0.055f, 0.1f}, {0, 0.1f});
    paint(MATT);
    tint(BONE.colour);
    TURNED(0, 0, 4) LATHE(5, {0.032f, 0.095f}, {0.026f, 0.22f}, {0, 0.235f});
}

typedef struct {
    const char *name;
    const char *rows[ROWS]; // from the top down; see book_row()
    void (*ornament)(void);
} Shelf;

static const Shelf SHELVES[] = {
    {"shelf_1", {"IHHHHIIHIII", "IIHI\\.oIIH", "IIIHHHIIIHI", "=IIHHHII", "IHHIIHHI"}, skull},
    {"shelf_2", {"IIHHI\\./IHI", "IHHHHHIIIII", "IHI\\.oIHHI", "IIIIHHH=", "IIHHHIIH"}, hourglass},
    {"shelf_3", {"=IHHHIII", "IIIHHHIIHII", "IHHo./IIII", "IHHHHII\\.II", "IIHHIHII"}, inkwell},
    {"shelf_4", {"IIHHHHIIHII", "IHHo.IIIHI", "IIHHIII=", "III./IHHHII", "IHHHHHII"}, vase},
    {"shelf_5", {"IHHII./IHHI", "IIHHH=II", "IIIHHHHIII\\", "IHHIoIIHI", "IIHIHHII"}, scrolls},
    {"shelf_6",
     {"IIHHIHHHIII", "IIIIHHH\\.II", "=oIIHHI", "IHHIIIHHHI", "IHHH\\.IIH"},
     candle_stub},
};

// Boards are at different heights from bay to bay, which keeps a long run from looking ruled.
static void shelf(const Shelf *plan) {
    carcass(DEPTH_M, false);
    shade(0.45f);
    upright_strip((Vec2){-HALF_BAY_M, -DEPTH_M}, (Vec2){HALF_BAY_M, -DEPTH_M}, 2);

    float floor_m = PLINTH_M;
    for (int row = 0; row < ROWS; row++) {
        float next_m = lerp(PLINTH_M + 0.04f, CORNICE_M + BOARD_M, (float)(row + 1) / ROWS);
        if (row + 1 < ROWS) {
            next_m += random_between(-0.03f, 0.03f);
            board(next_m);
        }
        float tallest_m = next_m - floor_m - BOARD_M - 0.025f;
        AT(-HALF_BAY_M, floor_m, -0.035f) {
            float ornament_m = book_row(plan->rows[ROWS - 1 - row], 2 * HALF_BAY_M, tallest_m,
                                        floor_m + tallest_m * 0.6f < EYE_M);
            if (ornament_m > 0)
                AT(ornament_m, 0, -0.075f) plan->ornament();
        }
        floor_m = next_m;
    }
}

static void raised_field(const Vec2 *outline_m, int count) {
    paint(WALNUT);
    shade(2);
    moulding(true, outline_m, count, POINTS({0.03f, 0}, {0, 0.022f}));
    shade(1.1f);
    AT(0, 0, 0.022f) flat(outline_m, count);
}

static void shelf_end(void) {
    carcass(0.04f, true);
    shade(0.6f);
    upright_strip((Vec2){-HALF_BAY_M, -0.04f}, (Vec2){HALF_BAY_M, -0.04f}, 4);
    move(0, 0, -0.04f);
    raised_field(POINTS({-0.3f, 0.34f}, {0.3f, 0.34f}, {0.3f, 0.82f}, {-0.3f, 0.82f}));
    MIRROR_X
        raised_field(POINTS({0.06f, 1.1f}, {0.3f, 1.1f}, {0.3f, 1.55f}, {0.3f, 1.98f},
                            {0.26f, 2.09f}, {0.18f, 2.17f}, {0.1f, 2.09f}, {0.06f, 1.98f},
                            {0.06f, 1.55f}));
    paint(WALNUT);
    AT(0, 0.92f, 0.01f) box(2 * HALF_BAY_M, 0.08f, 0.06f, 0.015f);

    // A brass holder with the shelf mark, and a rosette below it.
    paint(BRASS);
    AT(0, 1.5f, 0.03f) box(0.34f, 0.2f, 0.03f, 0.01f);
    paint(PAPER);
    AT(0, 1.53f, 0.047f) {
        panel(0.28f, 0.14f);
        AT(0, 0.015f, 0.002f) lines_of_writing(2, 0.22f, 0.1f);
    }
    paint(BRASS);
    smooth(0);
    AT(0, 0.58f, 0.022f)
        AROUND_Z(4)
            MIRROR_X {
                triangle((Vec3){0, 0, 0.02f}, (Vec3){0.04f, 0.04f, 0}, (Vec3){0, 0.14f, 0});
            }
}

int main(void) {
    for (size_t i = 0; i < COUNT_OF(SHELVES); i++) {
        start_model(SHELVES[i].name, ON_FLOOR);
        shelf(&SHELVES[i]);
        finish_model();
    }
    BAKE(shelf_end, ON_FLOOR);
}
