// Tables and desks. Their tops are at the heights that level/props_library.c gives.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

// A writing surface let into a top, with a gilt line round it. It lies on the origin.
static void leather_inlay(Material leather, float width_m, float depth_m) {
    AT(0, 0.002f, depth_m / 2)
        TURNED(-90, 0, 0) {
            paint(leather);
            AT(0, depth_m / 2, -0.01f)
                TURNED(90, 0, 0) box(width_m, 0.01f, depth_m, 0);
            paint(BRASS);
            frame(width_m, depth_m, POINTS({0.016f, 0}, {0, 0}));
        }
}

static void reading_table(void) {
    paint(OAK);
    span(0.62f);
    AT(0, 0.7f, 0) box(2.4f, 0.08f, 1.1f, 0.022f);
    AT(0, 0.78f, 0) leather_inlay(MOSS, 2.06f, 0.76f);
    AT(0, 0.57f, 0) box(2.1f, 0.14f, 0.82f, 0);
    AROUND_Y(2)
        AT(0, 0.58f, 0.41f)
            ROW(2, 0.9f, 0, 0) drawer_front(0.6f, 0.11f);
    MIRROR_X {
        MIRROR_Z
            AT(1.02f, 0, 0.39f)
                TURNED(-2, 0, 2) turned_leg(0.71f, 0.085f);
        rod(4, (Vec3){1.01f, 0.2f, -0.38f}, (Vec3){1.01f, 0.2f, 0.38f}, 0.04f);
    }
    rod(4, (Vec3){-1, 0.2f, 0}, (Vec3){1, 0.2f, 0}, 0.038f);
}

static void side_table(void) {
    paint(MAHOGANY);
    AT(0, 0.605f, 0) cylinder(12, 0.34f, 0.045f, 0.014f);
    AT(0, 0.525f, 0) box(0.34f, 0.085f, 0.4f, 0);
    AT(0, 0.53f, 0.2f) drawer(0.3f, 0.072f, 0.27f);
    smooth(65);
    LATHE(6, {0, 0.13f}, {0.06f, 0.19f}, {0.035f, 0.27f}, {0.075f, 0.36f}, {0.03f, 0.52f},
          {0.09f, 0.61f});
    AROUND_Y(3)
        TUBE(4, 2, {0, 0.21f, 0.02f, 0.035f}, {0, 0.19f, 0.14f, 0.03f}, {0, 0.05f, 0.22f, 0.024f},
             {0, 0.025f, 0.3f, 0.032f});
    paint(LINEN);
    AT(0, 0.652f, 0)
        TURNED(-90, 0, 0) flat_star(12, 0.23f, 0.195f);
}

static void desk(void) {
    paint(MAHOGANY);
    AT(0, 0.71f, 0) box(1.6f, 0.07f, 0.8f, 0.02f);
    AT(0, 0.78f, 0) leather_inlay(INK_BLUE, 1.3f, 0.54f);
    MIRROR_X
        AT(0.53f, 0, 0) {
            box(0.48f, 0.09f, 0.74f, 0.018f);
            AT(0, 0.08f, 0) box(0.43f, 0.64f, 0.68f, 0);
            int loose = copy_index() ? 1 : 2;
            AT(0, 0.31f, 0.34f)
                ROW(3, 0, 0.2f, 0) {
                    if (copy_index() == loose)
                        drawer(0.37f, 0.18f, 0.46f - 0.05f * (float)loose);
                    else
                        drawer_front(0.37f, 0.18f);
                }
            AT(0.215f, 0.14f, 0)
                TURNED(0, 90, 0) raised_panel(0.54f, 0.52f, 0.018f);
            AT(0, 0.14f, -0.34f)
                TURNED(0, 180, 0) raised_panel(0.33f, 0.52f, 0.018f);
        }
    AT(0, 0.59f, 0) box(0.66f, 0.13f, 0.64f, 0);
    AT(0, 0.2f, -0.29f) box(0.66f, 0.4f, 0.03f, 0);
    // The middle drawer has been left open, with a letter hanging out of it.
    AT(0, 0.6f, 0.36f) {
        box(0.54f, 0.085f, 0.2f, 0);
        AT(0, -0.005f, 0.1f) drawer_front(0.58f, 0.105f);
        paint(PAPER);
        AT(-0.1f, 0.108f, 0.15f)
            TURNED(-93, 16, 0) panel(0.2f, 0.2f);
    }
}

// The same six pieces as the buried treasure: plate, wheels, yoke, stem, collar and knob.
static void date_stamp(void) {
    paint(BRASS);
    box(0.17f, 0.022f, 0.11f, 0.006f);
    EXTRUDE(0.04f, 0, {-0.075f, 0.02f}, {-0.055f, 0.02f}, {-0.055f, 0.105f}, {0.055f, 0.105f},
            {0.055f, 0.02f}, {0.075f, 0.02f}, {0.075f, 0.11f}, {0.05f, 0.13f}, {-0.05f, 0.13f},
            {-0.075f, 0.11f});
    smooth(65);
    LATHE(6, {0.014f, 0.13f}, {0.014f, 0.18f}, {0.034f, 0.19f}, {0.014f, 0.205f});
    paint(OXBLOOD);
    AT(0, 0.24f, 0) ball(8, 0.046f);
    paint(SILVER);
    AT(0.013f, 0.06f, 0)
        ROW(3, 0.034f, 0, 0)
            TURNED(0, 0, 90) cone(6, 0.04f, 0.04f, 0.026f);
}

static void load_date_stamp(void) {
    resize(1.4f);
    date_stamp();
}

static void service_bell(void) {
    paint(IRON);
    LATHE(8, {0.085f, 0}, {0.075f, 0.025f}, {0, 0.025f});
    paint(GOLD);
    LATHE(8, {0.072f, 0.026f}, {0.062f, 0.065f}, {0.034f, 0.09f}, {0.008f, 0.096f},
          {0.008f, 0.115f}, {0.02f, 0.12f}, {0, 0.13f});
}

static void circulation_desk(void) {
    paint(WALNUT);
    span(0.8f);
    box(3.1f, 0.14f, 0.8f, 0.025f);
    AT(0, 0.13f, 0) box(3, 0.85f, 0.7f, 0);
    AT(0, 0.3f, -0.35f)
        TURNED(0, 180, 0)
            ROW(3, 0.95f, 0, 0) {
                AT(0, 0.44f, 0) {
                    if (copy_index() == 1)
                        drawer(0.8f, 0.17f, 0.42f);
                    else
                        drawer_front(0.8f, 0.17f);
                }
                AT(0, -0.1f, 0) raised_panel(0.8f, 0.5f, 0.02f);
            }
    MIRROR_X
        AT(1.5f, 0.24f, 0)
            TURNED(0, 90, 0) raised_panel(0.5f, 0.62f, 0.025f);
    AT(0, 0.14f, 0.35f)
        ROW(4, 0.97f, 0, 0) turned_leg(0.84f, 0.07f);
    paint(MAHOGANY);
    AT(0, 0.24f, 0.35f)
        ROW(3, 0.97f, 0, 0) {
            bool middle = copy_index() == 1;
            if (middle) {
                dark_opening(0.7f, 0.6f);
                hinged_part("door", (Vec3){-0.36f, 0, 0.01f}, Y_AXIS, -112);
                box(0.72f, 0.62f, 0.01f, 0);
            }
            raised_panel(0.72f, 0.62f, 0.03f);
            paint(BRASS);
            AT(0, 0.31f, 0.034f) flat_star(middle ? 8 : 4, 0.16f, 0.06f);
        }
    paint(OAK);
    AT(0, 0.97f, 0) box(3.2f, 0.08f, 0.92f, 0.024f);

    move(0, 1.05f, 0);
    AT(0.42f, 0, 0.2f)
        TURNED(0, -18, 0) date_stamp();
    AT(-0.55f, 0, 0.25f) service_bell();
    AT(-0.05f, 0, 0)
        TURNED(0, 10, 0) open_book(0.24f, 0.34f, OXBLOOD.colour);
    AT(0.68f, 0, 0.1f)
        TURNED(0, 12, 0) {
            paint(IRON);
            box(0.2f, 0.02f, 0.14f, 0);
            paint(OXBLOOD);
            box(0.17f, 0.025f, 0.11f, 0);
        }
}

static void computer_desk(void) {
    paint(PINE);
    AT(0, 0.7f, 0) box(1.4f, 0.05f, 0.8f, 0.015f);
    paint(STEEL);
    MIRROR_X
        AT(0.62f, 0, 0) {
            box(0.08f, 0.05f, 0.72f, 0.015f);
            MIRROR_Z
                rod(4, (Vec3){0, 0.04f, 0.24f}, (Vec3){0, 0.71f, 0.14f}, 0.035f);
        }
    AT(0, 0.36f, -0.2f) box(1.24f, 0.28f, 0.02f, 0);
    paint(TEAL);
    AT(0.38f, 0.36f, 0.04f) {
        box(0.38f, 0.345f, 0.6f, 0.012f);
        AT(0, 0.1f, 0.3f)
            ROW(2, 0, 0.155f, 0) drawer(0.33f, 0.14f, copy_index() ? 0.25f : 0.44f);
    }
    paint(INK);
    TUBE(3, 3, {-0.2f, 0.74f, -0.405f, 0.012f}, {-0.26f, 0.35f, -0.38f, 0.012f},
         {-0.18f, 0.03f, -0.25f, 0.012f}, {-0.42f, 0.012f, -0.05f, 0.012f},
         {-0.5f, 0.012f, -0.36f, 0.012f});
}

static void study_carrel(void) {
    paint(OAK);
    MIRROR_X
        AT(0.525f, 0, -0.4f)
            TURNED(0, -90, 0) {
                EXTRUDE(0.05f, 0.013f, {0, 0}, {0.16f, 0}, {0.24f, 0.1f}, {0.54f, 0.1f}, {0.62f, 0},
                        {0.76f, 0}, {0.7f, 0.55f}, {0.8f, 0.7f}, {0.8f, 0.95f}, {0.72f, 1.1f},
                        {0.5f, 1.18f}, {0.4f, 1.38f}, {0.28f, 1.45f}, {0, 1.45f});
            }
    AT(0, 0.3f, -0.37f) box(1, 1.12f, 0.04f, 0.01f);
    MIRROR_X
        AT(0.24f, 0.4f, -0.39f)
            TURNED(0, 180, 0) raised_panel(0.38f, 0.92f, 0.016f);
    AT(0, 0.71f, 0.01f) box(1, 0.05f, 0.74f, 0.014f);
    AT(0, 0.76f, 0.29f)
        TURNED(-90, 0, 0) dark_opening(0.8f, 0.46f);
    AT(0, 0.755f, 0.06f) {
        hinged_part("lid", (Vec3){0, 0.01f, -0.25f}, X_AXIS, -48);
        box(0.86f, 0.018f, 0.52f, 0);
        AT(0, 0.018f, 0) leather_inlay(MOSS, 0.8f, 0.46f);
    }
    AT(0, 1.12f, -0.23f) box(1, 0.03f, 0.26f, 0.008f);
    AT(-0.5f, 1.15f, -0.13f) book_row("IHHI\\.....=", 1, 0.26f, true);
    AT(0.1f, 0.87f, -0.346f)
        ROW(2, 0.3f, 0.03f, 0) {
            turn_z(copy_index() ? -8 : 6);
            paint(PAPER);
            panel(0.16f, 0.19f);
            AT(0, 0.02f, 0.003f) lines_of_writing(3, 0.12f, 0.12f);
            paint(OXBLOOD);
            AT(0, 0.17f, 0) stud(0.013f);
        }
}

int main(void) {
    BAKE(load_date_stamp, IN_AIR);
    BAKE(reading_table, ON_FLOOR);
    BAKE(side_table, ON_FLOOR);
    BAKE(desk, ON_FLOOR);
    BAKE(circulation_desk, ON_FLOOR);
    BAKE(computer_desk, ON_FLOOR);
    BAKE(study_carrel, ON_FLOOR);
}
