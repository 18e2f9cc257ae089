// The closed stacks: where books are kept by number, and what keeps them moving.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

#define SEAT_M 1.0f // of a socket

static const Material ENAMEL = {"enamel", {0.06f, 0.15f, 0.14f}, 0.5f};
static const Material WAITING = {"waiting", {0.8f, 0.7f, 0.4f}, 0, {0.9f, 0.7f, 0.3f}};
static const Material LIT_PAGE = {"lit_page", {0.8f, 0.72f, 0.53f}, 0, {0.25f, 0.18f, 0.08f}};

static const char *const ROWS[] = {"IIHHIHHI", "IHHH\\.IIH", "=IIHHHII", "IIHHIIIHI", "IHHHHIIHI"};

// One metre of a bookcase that is 4.5 m high, and has a plain back. It is also a barrier's model.
static void great_bookcase(void) {
    enum { SHELVES = 7 };
    const float foot_m = 0.5f, pitch_m = 0.5f, top_m = foot_m + SHELVES * pitch_m;
    paint(MAHOGANY);
    span(1.2f);
    box(1, foot_m, 0.62f, 0.02f);
    AT(0, 0.08f, 0.31f) raised_panel(0.8f, 0.32f, 0.015f);
    MIRROR_X
        AT(0.465f, foot_m, 0) box(0.07f, top_m - foot_m, 0.6f, 0);
    AT(0, top_m, 0) box(1, 0.5f, 0.64f, 0.03f);
    GROUP {
        shade(0.5f);
        AT(0, foot_m, -0.2f) box(0.9f, top_m - foot_m, 0.2f, 0);
    }
    for (int row = 0; row < SHELVES; row++)
        AT(0, foot_m + pitch_m * (float)row, 0) {
            AT(0, 0, 0.09f) box(0.86f, 0.04f, 0.4f, 0);
            AT(-0.43f, 0.04f, 0.265f)
                book_row(ROWS[(size_t)row * 3 % COUNT_OF(ROWS)], 0.86f, 0.42f, row < 2);
        }
    paint(GOLD);
    AT(0, top_m + 0.25f, 0.325f) flat_star(8, 0.17f, 0.07f);
    MIRROR_X
        AT(0.47f, foot_m, 0.303f) panel(0.025f, top_m - foot_m);
}

// A socket: a narrow case of books, of which one is missing.
static void shelf_gap(void) {
    paint(ENAMEL);
    box(0.9f, 0.2f, 0.44f, 0.015f);
    MIRROR_X
        AT(0.425f, 0.2f, 0) box(0.05f, 1.9f, 0.42f, 0);
    AT(0, 0.2f, -0.19f) box(0.8f, 1.9f, 0.03f, 0);
    AT(0, 2.1f, 0) box(0.94f, 0.1f, 0.46f, 0.015f);
    const float shelves_m[] = {0.2f, 0.6f, 1.62f};
    for (size_t i = 0; i < COUNT_OF(shelves_m); i++)
        AT(0, shelves_m[i], 0) {
            AT(0, -0.04f, 0) box(0.8f, 0.04f, 0.4f, 0);
            AT(-0.4f, 0, 0.17f) book_row(ROWS[i], 0.8f, 0.33f, i < 2);
        }
    move(0, SEAT_M, 0);
    AT(0, -0.04f, 0) box(0.8f, 0.04f, 0.44f, 0);
    MIRROR_X
        AT(0.22f, 0, 0.17f) book_row("HI", 0.18f, 0.46f, true);
    paint(WAITING);
    AT(0, 0.03f, -0.1f) frame(0.3f, 0.4f, POINTS({0.02f, 0}, {0, 0}));
    AT(0, -0.035f, 0.222f) panel(0.42f, 0.03f);
}

// In seven strokes, centred on the origin and 2 units high.
static void digit(int value) {
    static const uint8_t LIT[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    static const Vec2 ENDS[7][2] = {
        {{-0.6f, 1}, {0.6f, 1}},   {{0.5f, 1.1f}, {0.5f, -0.1f}},   {{0.5f, 0.1f}, {0.5f, -1.1f}},
        {{-0.6f, -1}, {0.6f, -1}}, {{-0.5f, -1.1f}, {-0.5f, 0.1f}}, {{-0.5f, -0.1f}, {-0.5f, 1.1f}},
        {{-0.6f, 0}, {0.6f, 0}}};
    for (int i = 0; i < 7; i++)
        if (LIT[value] >> i & 1)
            AT(value == 1 ? -0.5f : 0, 0, 0) stroke(ENDS[i][0], ENDS[i][1], 0.34f); // centre the 1
}

// A load, with its call number and an emblem on both covers.
static void numbered_book(const char *number, Vec3 binding, void (*emblem)(void)) {
    AT(0, 0.22f, -0.06f)
        TURNED(90, 0, 0) closed_book((Vec3){0.34f, 0.12f, 0.44f}, binding);
    AROUND_Y(2)
        AT(0, 0, 0.064f) {
            paint(GOLD);
            AT(0, 0.11f, 0) emblem();
            paint(LIT_PAGE);
            AT(0, 0.24f, 0) panel(0.28f, 0.16f);
            paint(INK);
            AT(0, 0.32f, 0.003f)
                ROW(3, 0.085f, 0, 0) {
                    resize(0.048f);
                    digit(number[copy_index()] - '0');
                }
        }
}

static void whale(void) {
    FLAT({-0.12f, -0.02f}, {-0.08f, -0.05f}, {0.03f, -0.05f}, {0.09f, 0}, {0.13f, 0.05f},
         {0.09f, 0.035f}, {0.06f, 0.06f}, {0.06f, 0.01f}, {0.01f, 0}, {-0.04f, 0.045f},
         {-0.11f, 0.04f});
}

static void knot(void) {
    ROW(2, 0.08f, 0, 0)
        TURNED(90, 0, 0) ring(8, 3, 0.055f, 0.011f);
}

static void sail(void) {
    FLAT({-0.11f, -0.03f}, {-0.07f, -0.07f}, {0.07f, -0.07f}, {0.11f, -0.03f});
    FLAT({-0.07f, -0.015f}, {0.06f, -0.015f}, {0.03f, 0.1f});
}

static void load_whales(void) { numbered_book("599", INK_BLUE.colour, whale); }
static void load_knots(void) { numbered_book("623", OXBLOOD.colour, knot); }
static void load_voyages(void) { numbered_book("910", MOSS.colour, sail); }

static void enamel_lettering(float width_m) {
    paint((Material){LETTERING.name, {0.62f, 0.72f, 0.58f}, 0.2f});
    panel(width_m, width_m / 3);
}

// A sign in the stacks' own livery, which hangs from rods.
static void aisle_sign(void) {
    paint(BRASS);
    MIRROR_X
        rod(4, (Vec3){0.7f, 0, 0}, (Vec3){0.7f, -0.6f, 0}, 0.015f);
    move(0, -1.2f, 0);
    box(1.8f, 0.66f, 0.04f, 0.012f);
    AROUND_Y(2)
        AT(0, 0.045f, 0.023f) enamel_lettering(1.71f);
}

// The same on an easel, at the height of the eye.
static void easel_sign(void) {
    paint(BRASS);
    MIRROR_X
        rod(4, (Vec3){0.4f, 0, 0.15f}, (Vec3){0.25f, 1.3f, -0.04f}, 0.02f);
    rod(4, (Vec3){0, 0, -0.35f}, (Vec3){0, 1.3f, -0.05f}, 0.02f);
    move(0, 1.05f, 0.03f);
    turn_x(-9);
    box(1.5f, 0.56f, 0.04f, 0.012f);
    AT(0, 0.045f, 0.023f) enamel_lettering(1.41f);
}

// A tray that stays level as the wheel turns.
static void book_tray(float period_s) {
    spinning_part("tray", (Vec3){0, 0, -1}, period_s);
    turn_x(25);
    paint(OAK);
    AT(0, -0.06f, 0) box(0.8f, 0.04f, 0.56f, 0);
    AT(0, -0.02f, 0) {
        paint(MATT);
        tint(random_binding());
        box(0.72f, 0.02f, 0.5f, 0);
        paint(LIT_PAGE);
        MIRROR_X
            EXTRUDE(0.45f, 0, {0, 0.02f}, {0.33f, 0.02f}, {0.33f, 0.05f}, {0.12f, 0.1f});
    }
}

// A reading wheel, as tall as a house, that turns by itself.
static void book_wheel(void) {
    enum { TRAYS = 8 };
    const float hub_m = 2.55f, radius_m = 1.9f, period_s = 24;
    paint(WALNUT);
    box(3.4f, 0.22f, 1.5f, 0.04f);
    MIRROR_Z
        MIRROR_X
            rod(4, (Vec3){1.4f, 0.2f, 0.62f}, (Vec3){0, hub_m, 0.62f}, 0.09f);
    move(0, hub_m, 0);
    paint(GOLD);
    rod(8, (Vec3){0, 0, -0.72f}, (Vec3){0, 0, 0.72f}, 0.12f);
    spinning_part("wheel", Z_AXIS, period_s);
    AT(0, 0, 0.73f) flat_star(8, 0.42f, 0.18f);
    MIRROR_Z
        AT(0, 0, 0.42f) {
            paint(MAHOGANY);
            TURNED(90, 0, 0) ring(24, 4, radius_m, 0.08f);
            paint(BRASS);
            TURNED(90, 0, 0) ring(16, 3, 0.9f, 0.04f);
            AROUND_Z(TRAYS) rod(4, (Vec3){0, 0, 0}, (Vec3){0, radius_m + 0.2f, 0}, 0.04f);
        }
    for (int i = 0; i < TRAYS; i++) {
        float angle_rad = TAU * (float)i / TRAYS;
        AT(radius_m *sinf(angle_rad), radius_m * cosf(angle_rad), 0) book_tray(period_s);
    }
}

// It flies toward +z.
static void flying_book(void) {
    Vec3 binding = random_binding();
    float beat_s = random_between(0.6f, 0.9f);
    for (int side = -1; side <= 1; side += 2)
        GROUP {
            swinging_part("cover", (Vec3){0, 0, (float)side}, 35, beat_s);
            stretch((float)side, 1, 1);
            turn_z(14);
            paint(GLAZE);
            tint(vec3_scale(binding, 1.8f));
            AT(0.17f, 0, 0) box(0.34f, 0.02f, 0.44f, 0);
            paint(LIT_PAGE);
            AT(0.14f, 0.02f, 0) box(0.28f, 0.06f, 0.4f, 0);
        }
}

// They wheel about under the point that they hang from.
static void book_flock(void) {
    enum { BOOKS = 7 };
    spinning_part("flock", Y_AXIS, 13);
    AROUND_Y(BOOKS) {
        float out_m = random_between(1.8f, 3), down_m = random_between(0.6f, 2);
        AT(-out_m, -down_m, 0)
            TURNED(0, 0, -18) flying_book();
    }
}

// It has been added to for years, and nobody dares to breathe near it.
static void book_tower(void) {
    float height_m = 0;
    for (int i = 0; i < 19; i++) {
        float thickness_m = random_between(0.11f, 0.2f), length_m = 0.8f - 0.02f * (float)i;
        AT(0.12f * sinf(2.2f * height_m), height_m, 0.08f * sinf(3.1f * height_m))
            TURNED(0, 37 * (float)i, 0) {
                paint(MATT);
                tint(random_binding());
                box(0.72f * length_m, thickness_m, length_m, 0);
                paint(PAPER);
                AT(0.02f, 0.025f, 0)
                    box(0.72f * length_m - 0.02f, thickness_m - 0.05f, length_m + 0.012f, 0);
            }
        height_m += thickness_m;
    }
}

int main(void) {
    BAKE(great_bookcase, ON_FLOOR);
    BAKE(shelf_gap, ON_FLOOR);
    BAKE(load_whales, IN_AIR);
    BAKE(load_knots, IN_AIR);
    BAKE(load_voyages, IN_AIR);
    BAKE(aisle_sign, IN_AIR);
    BAKE(easel_sign, ON_FLOOR);
    BAKE(book_wheel, ON_FLOOR);
    BAKE(book_flock, IN_AIR);
    BAKE(book_tower, ON_FLOOR);
}
