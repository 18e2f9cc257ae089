// The librarian's equipment.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

// Two are left open, and three more shoot out when it is searched.
static void index_drawer(int number) {
    bool loose = number == 3 || number == 10 || number == 17;
    float out_m = loose ? 0.4f : 0.2f;
    if (loose) {
        sliding_part("drawer", Z_AXIS, 0.34f - 0.005f * (float)number);
        move(0, 0, -out_m);
    }
    if (loose || number == 6 || number == 13) {
        AT(0, 0.01f, out_m / 2) box(0.17f, 0.09f, out_m, 0);
        paint(PAPER);
        AT(0, 0.09f, out_m - 0.1f)
            ROW(3, 0, 0, 0.055f) {
                askew(12);
                box(0.14f, 0.07f, 0.012f, 0);
            }
        move(0, 0, out_m);
    }
    paint(OAK);
    drawer_front(0.2f, 0.165f);
    paint(PAPER);
    AT(0, 0.11f, 0.019f) panel(0.1f, 0.03f);
}

static void card_catalogue(void) {
    paint(WALNUT);
    MIRROR_X
        MIRROR_Z
            AT(0.51f, 0, 0.19f) turned_leg(0.46f, 0.06f);
    AT(0, 0.45f, 0) box(1.2f, 0.07f, 0.56f, 0.02f);
    AT(0, 0.51f, 0) box(1.12f, 0.78f, 0.48f, 0);
    AT(0, 1.28f, 0) box(1.22f, 0.07f, 0.58f, 0.022f);
    MIRROR_X
        AT(0.56f, 0.59f, 0)
            TURNED(0, 90, 0) raised_panel(0.36f, 0.62f, 0.016f);
    MIRROR_X
        AT(0.26f, 0.59f, -0.24f)
            TURNED(0, 180, 0) raised_panel(0.44f, 0.62f, 0.016f);
    AT(0, 0.815f, 0.24f)
        ROW(4, 0, 0.182f, 0) {
            int row = copy_index();
            ROW(5, 0.217f, 0, 0) index_drawer(row * 5 + copy_index());
        }
}

static void book_cart(void) {
    static const char *const PLANS[] = {"IHHII\\..=", "=IIHHI\\.", "IIHHHI\\...", "IHI\\../IHH"};
    paint(TEAL);
    MIRROR_X {
        AT(0.44f, 0.15f, 0)
            TURNED(0, 90, 0)
                EXTRUDE(0.04f, 0.012f, {-0.25f, 0}, {0.25f, 0}, {0.25f, 0.72f}, {0.15f, 0.86f},
                        {-0.15f, 0.86f}, {-0.25f, 0.72f});
        AT(0.46f, 0.24f, 0)
            TURNED(0, 90, 0) {
                raised_panel(0.36f, 0.6f, 0.016f);
                paint(PAPER);
                AT(0, 0.38f, 0.019f) panel(0.2f, 0.13f);
                AT(0, 0.395f, 0.022f) lines_of_writing(2, 0.15f, 0.09f);
            }
        paint(BRASS);
        TUBE(4, 1, {0.44f, 0.93f, -0.14f, 0.018f}, {0.52f, 1.06f, -0.12f, 0.018f},
             {0.52f, 1.06f, 0.12f, 0.018f}, {0.44f, 0.93f, 0.14f, 0.018f});
        MIRROR_Z
            AT(0.38f, 0.075f, 0.17f) {
                box(0.035f, 0.09f, 0.06f, 0);
                paint(IRON);
                AT(0, 0, -0.02f)
                    TURNED(90, 0, 0) cone(8, 0.08f, 0.08f, 0.04f);
            }
    }
    paint(OAK);
    AT(0, 0.2f, 0) box(0.86f, 0.8f, 0.06f, 0);
    for (int level = 0; level < 2; level++)
        AT(0, 0.16f + 0.48f * (float)level, 0) {
            box(0.86f, 0.045f, 0.5f, 0.012f);
            AROUND_Y(2)
                AT(-0.42f, 0.045f, 0.23f)
                    book_row(PLANS[2 * level + copy_index()], 0.84f, 0.3f, true);
        }
}

// Low enough to see over, with books on both sides.
static void low_bookcase(void) {
    static const char *const PLANS[] = {"IHHHIII\\..=IIHHI", "IIHHI./IIHHHIIHI\\",
                                        "=IIHHHIII\\./IHH", "IHHIII=IIHHHHII"};
    paint(WALNUT);
    span(0.85f);
    box(1.6f, 0.14f, 0.62f, 0.022f);
    AT(0, 0.98f, 0) box(1.64f, 0.07f, 0.66f, 0.022f);
    AT(0, 0.13f, 0) box(1.44f, 0.86f, 0.06f, 0);
    AT(0, 0.55f, 0) box(1.44f, 0.04f, 0.54f, 0);
    AROUND_Y(2) {
        int side = copy_index();
        AT(0.74f, 0.13f, 0) box(0.06f, 0.86f, 0.56f, 0);
        AT(0.77f, 0.23f, 0)
            TURNED(0, 90, 0) raised_panel(0.42f, 0.66f, 0.02f);
        AT(-0.71f, 0.365f, 0.25f)
            ROW(2, 0, 0.45f, 0) {
                if (copy_index() == 1) driven_part("books", X_AXIS, 24);
                book_row(PLANS[2 * side + copy_index()], 1.42f, 0.34f, true);
            }
    }
    // These wait in the plinth, and end up on the floor.
    driven_part("fallen", Y_AXIS, 72);
    AROUND_Y(2)
        AT(0.6f, 0.003f, 0)
            TURNED(0, 20, 0) book_stack(1 + copy_index(), 0.28f);
}

static void ladder(void) {
    move(0, 0.02f, 0.58f);
    turn_x(-11);
    paint(OAK);
    MIRROR_X
        AT(0.25f, 0, 0) {
            span(0.9f);
            AT(0, 0.04f, 0) box(0.07f, 2.52f, 0.1f, 0.014f);
            paint(BRASS);
            AT(0.06f, 0.04f, 0)
                TURNED(0, 0, 90) cone(8, 0.062f, 0.062f, 0.035f);
            TUBE(4, 1, {0, 2.45f, 0.04f, 0.02f}, {0, 2.62f, 0.02f, 0.02f},
                 {0, 2.6f, -0.08f, 0.02f});
        }
    AT(0, 1.3f, 0)
        ROW(8, 0, 0.29f, 0) {
            askew(2.5f);
            turn_x(11);
            shade(1.2f);
            box(0.47f, 0.05f, 0.11f, 0);
        }
}

static void lectern(void) {
    paint(MAHOGANY);
    smooth(40);
    LATHE(8, {0.32f, 0}, {0.32f, 0.06f}, {0.24f, 0.09f}, {0.22f, 0.15f}, {0.09f, 0.22f});
    AROUND_Y(3) {
        span(0.1f);
        rod(4, (Vec3){0.052f, 0.18f, 0}, (Vec3){0.04f, 0.88f, 0}, 0.052f);
        twist(0.7f, -300);
    }
    paint(BRASS);
    LATHE(8, {0.07f, 0.84f}, {0.12f, 0.88f}, {0.07f, 0.92f}, {0.16f, 1.08f});
    AT(0, 1.08f, 0)
        TURNED(28, 0, 0) {
            paint(MAHOGANY);
            AT(0, -0.03f, 0) box(0.7f, 0.09f, 0.5f, 0.016f);
            AT(0, 0.05f, 0.23f) box(0.62f, 0.05f, 0.035f, 0.01f);
            AT(0, 0.06f, 0.18f)
                TURNED(-90, 0, 0) dark_opening(0.54f, 0.36f);
            hinged_part("book", (Vec3){0, 0.06f, -0.21f}, X_AXIS, -75);
            AT(0, 0.062f, 0) box(0.58f, 0.006f, 0.4f, 0);
            AT(0, 0.066f, 0) open_book(0.3f, 0.4f, PLUM.colour);
            paint(OXBLOOD);
            AT(0.02f, 0.115f, 0.06f) box(0.035f, 0.004f, 0.4f, 0);
            AT(0.02f, 0.118f, 0.26f)
                TURNED(-28, 0, 0) {
                    FLAT({-0.018f, 0}, {-0.018f, -0.22f}, {0, -0.19f}, {0.018f, -0.22f},
                         {0.018f, 0});
                    two_sided();
                }
        }
}

// Where the log came in. Its flap still stirs.
static void return_slot(void) {
    paint(BRASS);
    AT(0, 1.08f, 0.02f) {
        EXTRUDE(0.05f, 0.014f, {-0.38f, 0}, {0.38f, 0}, {0.38f, 0.36f}, {0.24f, 0.4f},
                {0.14f, 0.53f}, {0, 0.57f}, {-0.14f, 0.53f}, {-0.24f, 0.4f}, {-0.38f, 0.36f});
        move(0, 0, 0.03f);
        AT(0, 0.09f, 0) frame(0.56f, 0.18f, POINTS({0.04f, -0.01f}, {0.02f, 0.03f}, {0, 0}));
        paint(OXBLOOD);
        AT(0, 0.35f, 0)
            FLAT({0, 0}, {0.08f, 0.08f}, {0.03f, 0.08f}, {0.03f, 0.16f}, {-0.03f, 0.16f},
                 {-0.03f, 0.08f}, {-0.08f, 0.08f});
        paint((Material){"ghost_light", INK.colour, 0, {0.1f, 0.5f, 0.45f}});
        AT(0, 0.09f, 0) panel(0.56f, 0.18f);
        paint(BRASS);
        AT(0, 0.27f, 0.025f)
            TURNED(132, 0, 0) {
                driven_part("lifted", X_AXIS, -75);
                swinging_part("flap", X_AXIS, 12, 2.7f);
                box(0.54f, 0.17f, 0.012f, 0);
            }
    }
    move(0, 0, 0.31f);
    paint(OAK);
    MIRROR_X
        MIRROR_Z
            AT(0.42f, 0, 0.24f) box(0.09f, 0.74f, 0.09f, 0.016f);
    AT(0, 0.3f, 0)
        ROW(3, 0, 0.21f, 0) {
            MIRROR_Z
                AT(0, 0, 0.25f)
                    TURNED(0, 0, 1) box(0.78f, 0.18f, 0.03f, 0);
            MIRROR_X
                AT(0.43f, 0, 0) box(0.03f, 0.18f, 0.42f, 0);
        }
    paint(WALNUT);
    AT(0, 0.08f, 0) box(0.82f, 0.5f, 0.46f, 0);
    MIRROR_X
        AT(0.19f, 0.58f, 0)
            TURNED(0, copy_index() * 40, 0) book_stack(2, 0.33f);
    hinged_part("book", (Vec3){0, 0.37f, 0.33f}, X_AXIS, 140);
    AT(0, 0.74f, 0.05f)
        TURNED(18, 30, 10) closed_book((Vec3){0.25f, 0.07f, 0.34f}, OXBLOOD.colour);
}

int main(void) {
    BAKE(card_catalogue, ON_FLOOR);
    BAKE(book_cart, ON_FLOOR);
    BAKE(low_bookcase, ON_FLOOR);
    BAKE(ladder, ON_FLOOR);
    BAKE(lectern, ON_FLOOR);
    BAKE(return_slot, ON_WALL);
}
