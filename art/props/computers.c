// The machines of the study wing, which were old when they were bought.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

static const Material GREEN_LED = {"green_led", {0.1f, 0.4f, 0.15f}, 0, {0.3f, 2.6f, 0.8f}};
static const Material AMBER_LED = {"amber_led", {0.5f, 0.25f, 0.05f}, 0, {2.8f, 1, 0.1f}};

static void indicator(Material colour, float size_m) {
    GROUP {
        paint(colour);
        panel(size_m, size_m);
    }
}

static void slots(int count, float width_m, float pitch_m) {
    ROW(count, 0, pitch_m, 0) {
        paint(INK);
        panel(width_m, pitch_m * 0.4f);
    }
}

static void keyboard(void) {
    TURNED(6, 0, 0) {
        box(0.44f, 0.03f, 0.16f, 0.008f);
        AT(0, 0.032f, 0.014f)
            TURNED(-90, 0, 0) {
                shade(0.35f);
                AT(0, -0.05f, -0.001f) panel(0.405f, 0.128f);
                shade(1.3f);
                AT(0, 0.015f, 0.003f)
                    ROW(3, 0, 0.03f, 0)
                        ROW(10, 0.04f, 0, 0) panel(0.032f, 0.023f);
                AT(0, -0.046f, 0.003f) panel(0.22f, 0.023f);
            }
    }
}

static void computer(void) {
    paint(PLASTIC);
    AT(0, 0, -0.1f) {
        box(0.5f, 0.11f, 0.42f, 0.015f);
        AT(0.12f, 0.05f, 0.212f) slots(2, 0.16f, 0.03f);
        AT(-0.19f, 0.045f, 0.212f) indicator(GREEN_LED, 0.018f);
        AT(0, 0.11f, 0) cone(6, 0.13f, 0.08f, 0.05f);
    }
    AT(0, 0.34f, 0.07f)
        TURNED(-5, 0, 0) {
            GROUP {
                turn_x(-90);
                move(0, 0, -0.005f);
                box(0.46f, 0.38f, 0.38f, 0.03f);
                taper(0.38f, 0.68f);
            }
            move(0, -0.135f, 0);
            frame(0.38f, 0.285f,
                  POINTS({0, -0.05f}, {0.05f, -0.04f}, {0.055f, 0.03f}, {0.025f, 0.045f},
                         {0, 0.012f}));
            paint((Material){CANVAS.name, CANVAS.colour, 0.6f, grey(1)});
            AT(0, 0, 0.014f) panel(0.38f, 0.285f);
            paint(OCHRE);
            shade(1.4f);
            AT(0.2f, 0.2f, 0.05f)
                TURNED(0, 0, 10) panel(0.07f, 0.07f);
        }
    AT(-0.04f, 0.008f, 0.24f)
        TURNED(0, 4, 0) keyboard();
    AT(0.27f, 0, 0.25f)
        TURNED(0, -15, 0) cushion(0.065f, 0.035f, 0.1f);
}

// It has printed the same page over and over, on to the floor.
static Vec3 printout_point(float u, float v) {
    static const Vec2 FOLDS_M[] = {{0.62f, 0.005f}, {0.38f, 0.04f}, {0.56f, 0.09f}, {0.42f, 0.2f},
                                   {0.45f, 0.55f},  {0.41f, 0.82f}, {0.35f, 0.9f},  {0.25f, 0.91f}};
    Vec2 fold_m = FOLDS_M[(int)(v * 7 + 0.5f)];
    return (Vec3){0.3f * u - 0.22f + 0.06f * sinf(v * 5), fold_m.y, fold_m.x};
}

static void printer(void) {
    paint(STEEL);
    box(0.74f, 0.08f, 0.54f, 0);
    paint(PLASTIC);
    AT(0, 0.06f, 0) {
        box(0.8f, 0.68f, 0.6f, 0.025f);
        AT(0, 0.26f, 0.3f)
            ROW(3, 0, 0.2f, 0) {
                if (copy_index() == 2) {
                    sliding_part("tray", Z_AXIS, 0.12f);
                    AT(0, 0.01f, -0.1f) box(0.66f, 0.13f, 0.2f, 0);
                }
                raised_panel(0.7f, 0.18f, 0.014f);
                AT(0.2f, 0.1f, 0.016f) slots(1, 0.18f, 0.07f);
            }
    }
    paint(TEAL);
    AT(0, 0.73f, 0) box(0.9f, 0.27f, 0.66f, 0.035f);
    AT(-0.08f, 0.895f, 0.332f) slots(1, 0.44f, 0.09f);
    AT(0.28f, 0.84f, 0.333f) {
        indicator(GREEN_LED, 0.09f);
        AT(0, -0.05f, 0)
            ROW(3, 0.04f, 0, 0) indicator(AMBER_LED, 0.022f);
    }
    paint((Material){"scanner", {0.3f, 0.5f, 0.5f}, 0.9f, {0.3f, 1.1f, 0.9f}});
    AT(0, 1.003f, 0.22f)
        TURNED(-90, 0, 0) panel(0.68f, 0.46f);
    paint(PLASTIC);
    AT(0, 1, -0.29f)
        TURNED(-11, 0, 0) {
            driven_part("lid", X_AXIS, -62);
            AT(0, 0, 0.29f) box(0.82f, 0.05f, 0.58f, 0.016f);
        }
    paint(PAPER);
    smooth(40);
    sheet(1, 7, printout_point);
}

static void rack_unit(int unit) {
    paint(unit % 3 == 1 ? PLASTIC : STEEL);
    raised_panel(0.56f, 0.2f, 0.022f);
    move(0, 0, 0.025f);
    AT(unit % 2 ? -0.11f : 0.11f, 0.09f, 0) slots(3, 0.26f, 0.042f);
    AT(unit % 2 ? 0.14f : -0.14f, 0.09f, 0)
        ROW(2, 0, 0.055f, 0)
            ROW(4, 0.05f, 0, 0) {
                float chance = random_between(0, 1);
                indicator(chance < 0.5f ? GREEN_LED : chance < 0.72f ? AMBER_LED : INK, 0.024f);
            }
}

// Racks stand in the open, so they have fans and a fall of cables behind. Faces +z.
static void rack_back(void) {
    AT(0, 1.72f, 0.005f)
        ROW(2, 0.32f, 0, 0) {
            paint(STEEL);
            disc(10, 0.135f);
            paint(INK);
            AT(0, 0, 0.004f) disc(10, 0.115f);
            paint(PLASTIC);
            AT(0, 0, 0.008f)
                AROUND_Z(4) FLAT({0, 0}, {0.1f, -0.02f}, {0.085f, 0.055f});
        }
    ROW(3, 0.19f, 0, 0) {
        int lead = copy_index();
        float y_m = 1.35f - 0.22f * (float)(lead * 2 % 3);
        paint(PLASTIC);
        AT(0, y_m - 0.05f, 0) raised_panel(0.14f, 0.1f, 0.025f);
        paint(lead == 0 ? TEAL : lead == 1 ? OCHRE : OXBLOOD);
        shade(1.4f);
        TUBE(4, 1, {0, y_m, 0, 0.018f}, {0, y_m - 0.1f, 0.07f, 0.018f},
             {0.1f * (float)(1 - lead), 0.3f, 0.03f, 0.018f},
             {0.14f * (float)(1 - lead), 0, 0.07f, 0.018f});
    }
}

static void server_rack(void) {
    paint(IRON);
    shade(1.3f);
    span(1);
    box(0.66f, 0.08f, 0.72f, 0);
    AT(0, 0.06f, -0.02f) box(0.72f, 1.99f, 0.76f, 0.035f);
    MIRROR_X
        AT(0.36f, 0.2f, -0.02f)
            TURNED(0, 90, 0) {
                raised_panel(0.58f, 1.7f, 0.014f);
                AT(0, 1.4f, 0.016f) slots(5, 0.4f, 0.06f);
            }
    AT(0, 0, -0.4f)
        TURNED(0, 180, 0) rack_back();
    AT(0, 0.95f, 0.36f)
        ROW(8, 0, 0.225f, 0) rack_unit(copy_index());
    const Material *const sheaths[] = {&OXBLOOD, &OCHRE, &INK_BLUE};
    for (int i = 0; i < 3; i++) {
        float x_m = 0.07f * (float)i, y_m = 1.82f - 0.45f * (float)i;
        paint(*sheaths[i]);
        shade(1.4f);
        TUBE(4, 2, {x_m - 0.22f, y_m, 0.38f, 0.014f}, {x_m - 0.2f, y_m - 0.2f, 0.45f, 0.014f},
             {0, y_m - 0.66f, 0.46f, 0.014f}, {0.22f - x_m, y_m - 0.48f, 0.38f, 0.014f});
    }
}

static void snacks(void) {
    static const Vec3 WRAPPERS[] = {{0.9f, 0.12f, 0.08f},
                                    {1, 0.65f, 0.1f},
                                    {0.1f, 0.3f, 0.9f},
                                    {0.2f, 0.7f, 0.2f},
                                    {0.6f, 0.15f, 0.6f}};
    ROW(4, 0, 0.27f, 0) {
        int row = copy_index();
        paint(STEEL);
        AT(0, -0.03f, 0.01f) box(0.6f, 0.03f, 0.1f, 0);
        ROW(4, 0.145f, 0, 0) {
            if ((row * 4 + copy_index()) % 7 != 5) { // the rest have sold out
                paint((Material){"wrapper", {0.8f, 0.8f, 0.8f}, 0.7f, grey(0.35f)});
                tint(WRAPPERS[(row * 2 + copy_index()) % COUNT_OF(WRAPPERS)]);
                turn_z(random_between(-6, 6));
                raised_panel(0.115f, row % 2 ? 0.14f : 0.19f, 0.03f);
                shade(0.9f);
                AT(0, row % 2 ? 0.07f : 0.1f, 0.033f) disc(4, 0.026f);
            }
        }
    }
}

static void vending_machine(void) {
    paint(IRON);
    box(0.94f, 0.08f, 0.68f, 0);
    paint(OXBLOOD);
    span(1);
    AT(0, 0.06f, -0.06f) box(1.04f, 1.94f, 0.68f, 0.05f);
    MIRROR_X
        AT(0.522f, 1.1f, -0.06f)
            TURNED(0, 90, 0) {
                paint(LINEN);
                flat_star(9, 0.26f, 0.19f);
            }
    move(0, 0, 0.28f);
    AT(-0.12f, 0.52f, 0) {
        paint(SILVER);
        frame(0.6f, 1.1f, POINTS({0.05f, 0}, {0.04f, 0.11f}, {0.01f, 0.11f}, {0, 0}));
        paint((Material){"cold_light", {0.3f, 0.4f, 0.45f}, 0, {0.45f, 0.85f, 1.1f}});
        AT(0, 0, 0.004f) {
            panel(0.6f, 1.1f);
            gradient(0, grey(0.25f), 1.1f, grey(1));
        }
        AT(0, 0.45f, 0.04f) snacks();
    }
    AT(0, 1.71f, 0) {
        paint(LAMPSHADE);
        raised_panel(0.9f, 0.22f, 0.04f);
        paint(OXBLOOD);
        AT(0, 0.11f, 0.043f)
            ROW(5, 0.16f, 0, 0) flat_star(5, copy_index() == 2 ? 0.07f : 0.05f, 0.026f);
    }
    paint(STEEL);
    AT(-0.12f, 0.17f, 0) {
        dark_opening(0.62f, 0.22f);
        AT(0.1f, 0.14f, -0.08f) {
            sliding_part("can", (Vec3){0, -0.25f, 0.5f}, 0.56f);
            paint(OCHRE);
            TURNED(0, 25, 90) cylinder(8, 0.05f, 0.17f, 0.01f);
        }
        hinged_part("flap", (Vec3){0, 0.24f, 0.01f}, X_AXIS, -105);
        box(0.66f, 0.24f, 0.01f, 0);
        raised_panel(0.66f, 0.24f, 0.04f);
        AT(0, 0.06f, 0.043f) slots(1, 0.52f, 0.3f);
    }
    AT(0.355f, 0.85f, 0) {
        raised_panel(0.2f, 0.7f, 0.03f);
        move(0, 0, 0.033f);
        AT(0, 0.54f, 0) indicator(GREEN_LED, 0.1f);
        AT(0, 0.34f, 0)
            ROW(4, 0, 0.06f, 0)
                ROW(2, 0.06f, 0, 0) indicator(PAPER, 0.04f);
        AT(0, 0.1f, 0) slots(1, 0.09f, 0.05f);
    }
}

static void locker_door(void) {
    box(0.37f, 1.7f, 0.03f, 0.01f);
    move(0, 0, 0.018f);
    AT(0, 0.85f, 0)
        ROW(2, 0, 1.3f, 0) slots(3, 0.22f, 0.05f);
    paint(PAPER);
    AT(0, 1.24f, 0) panel(0.11f, 0.07f);
    paint(SILVER);
    AT(0.12f, 0.82f, -0.003f) raised_panel(0.055f, 0.18f, 0.022f);
}

// The last one has been left open, and its door drifts.
static void lockers(void) {
    paint(TEAL);
    span(1);
    shade(0.6f);
    AT(-0.2f, 0.1f, -0.02f) box(0.82f, 1.8f, 0.44f, 0);
    AT(0.4f, 0.1f, -0.22f) box(0.4f, 1.8f, 0.04f, 0);
    AT(0.4f, 1.42f, -0.02f) box(0.4f, 0.025f, 0.4f, 0);
    AT(0.6f, 0.1f, -0.02f) box(0.03f, 1.8f, 0.44f, 0);
    box(1.24f, 0.14f, 0.5f, 0.018f);
    AT(0, 1.87f, 0) box(1.26f, 0.08f, 0.52f, 0.02f);
    AT(0.4f, 0.14f, 0.02f) book_stack(2, 0.3f);
    paint(OXBLOOD);
    MIRROR_Z
        TUBE(4, 1, {0.4f, 1.4f, 0.02f, 0.025f}, {0.43f, 1.2f, 0.06f, 0.05f},
             {copy_index() ? 0.47f : 0.37f, copy_index() ? 0.85f : 0.7f, 0.06f, 0.055f});
    paint(TEAL);
    shade(1.25f);
    AT(-0.2f, 0.155f, 0.215f)
        ROW(2, 0.4f, 0, 0) {
            AT(0, 0.03f, -0.015f) dark_opening(0.32f, 1.64f);
            hinged_part("door", (Vec3){-0.185f, 0, 0.015f}, Y_AXIS, copy_index() ? -68 : -118);
            locker_door();
        }
    AT(0.585f, 0.155f, 0.215f)
        TURNED(0, 48, 0) {
            swinging_part("door", Y_AXIS, 7, 6);
            stretch(-1, 1, 1);
            move(0.185f, 0, 0);
            locker_door();
        }
}

int main(void) {
    BAKE(computer, ON_FLOOR);
    BAKE(printer, ON_FLOOR);
    BAKE(server_rack, ON_FLOOR);
    BAKE(vending_machine, ON_FLOOR);
    BAKE(lockers, ON_FLOOR);
}
