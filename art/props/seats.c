// Chairs and the sofa. Whoever sits in one faces +z.
#include "props/kit/joinery.h"

static void chair(void) {
    paint(OAK);
    AT(0, 0.39f, 0) {
        box(0.46f, 0.06f, 0.46f, 0.016f);
        paint(MOSS);
        AT(0, 0.05f, 0.015f) cushion(0.39f, 0.05f, 0.38f);
    }
    MIRROR_X {
        AT(0.19f, 0, 0.19f) turned_leg(0.4f, 0.036f);
        TUBE(4, 1, {0.2f, 0, -0.25f, 0.024f}, {0.19f, 0.42f, -0.19f, 0.036f},
             {0.21f, 0.72f, -0.21f, 0.03f}, {0.23f, 0.97f, -0.26f, 0.028f});
        rod(4, (Vec3){0.19f, 0.17f, 0.19f}, (Vec3){0.195f, 0.17f, -0.22f}, 0.016f);
    }
    AT(0, 0.44f, -0.185f)
        TURNED(-8, 0, 0) {
            EXTRUDE(0.022f, 0, {-0.04f, 0}, {0.04f, 0}, {0.035f, 0.1f}, {0.1f, 0.28f},
                    {0.04f, 0.38f}, {0.06f, 0.48f}, {-0.06f, 0.48f}, {-0.04f, 0.38f},
                    {-0.1f, 0.28f}, {-0.035f, 0.1f});
            AT(0, 0.46f, 0)
                TURNED(0, 0, 1.5f)
                    EXTRUDE(0.06f, 0.013f, {-0.26f, 0}, {0.26f, 0}, {0.28f, 0.1f}, {0.14f, 0.1f},
                            {0, 0.16f}, {-0.14f, 0.1f}, {-0.28f, 0.1f});
        }
}

// On its back, where it was knocked by someone leaving in a hurry.
static void chair_fallen(void) {
    move(0, 0.265f, 0.52f);
    turn_x(-88);
    chair();
}

// Each stands on the one below by a single leg, and the whole of it sways.
static void chair_tower(void) {
    static const struct {
        Vec3 at_m, turn_deg;
    } STEPS[] = {{{0, 0, 0}, {0, 10, 0}},
                 {{0.1f, 0.97f, 0.12f}, {0, 80, 172}},
                 {{0.12f, 1, 0}, {0, -30, 20}},
                 {{-0.1f, 1.85f, -0.1f}, {-24, 150, -16}}};
    swinging_part("tower", Z_AXIS, 4, 2.1f);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++)
        AT(STEPS[i].at_m.x, STEPS[i].at_m.y, STEPS[i].at_m.z)
            TURNED(STEPS[i].turn_deg.x, STEPS[i].turn_deg.y, STEPS[i].turn_deg.z) chair();
}

// A socket, so its seat is a metre up until a level scales it down.
static void nursery_chair(void) {
    resize(2.05f);
    chair();
}

// A roll that runs from the back of the seat to the front, with a stud in its end.
static void rolled_arm(void) {
    Vec2 outline_m[9] = {{-0.07f, 0}, {0.06f, 0}};
    arc(outline_m + 2, 7, (Vec2){0.03f, 0.46f}, (Vec2){0.11f, 0.1f}, -65, 195);
    smooth(60);
    extrude(0.72f, 0.025f, outline_m, 9);
    paint(BRASS);
    AT(0.03f, 0.46f, 0.36f) stud(0.028f);
}

// Padded in upright rolls, with a button in each.
static void padded_back(int rolls, float width_m, float height_m, float hump_m) {
    float roll_m = width_m / (float)rolls;
    ROW(rolls, roll_m, 0, 0) {
        float tall_m = height_m + hump_m * sinf(((float)copy_index() + 0.5f) / (float)rolls * PI);
        GROUP {
            stretch(roll_m * 0.64f, 1, 0.125f);
            smooth(80);
            span(2);
            LATHE(6, {1, 0}, {1, tall_m - 0.09f}, {0.7f, tall_m - 0.02f}, {0, tall_m});
        }
        paint(BRASS);
        AT(0, tall_m - 0.17f, 0.108f) stud(0.018f);
    }
}

static void upholstered_base(float width_m, int seats) {
    AT(0, 0.1f, 0) box(width_m, 0.24f, 0.74f, 0.03f);
    MIRROR_X
        AT(width_m / 2, 0.1f, 0.03f) rolled_arm();
    float seat_m = (width_m - 0.12f) / (float)seats;
    AT(0, 0.33f, 0.08f)
        ROW(seats, seat_m, 0, 0) {
            hinged_part("cushion", (Vec3){0, 0.12f, -0.2f}, (Vec3){1, 0, 0.12f},
                        copy_index() ? -36 : -58);
            askew(1.5f);
            shade(1.15f);
            cushion(seat_m, 0.18f, 0.68f);
            paint(LINEN);
            shade(0.45f);
            AT(0, 0.002f, -0.305f)
                TURNED(90, 0, 0) panel(seat_m * 0.9f, 0.61f);
        }
    MIRROR_X
        MIRROR_Z
            AT(width_m / 2 - 0.02f, 0, 0.3f) {
                paint(WALNUT);
                bun_foot(0.11f, 0.06f);
            }
}

static void armchair(void) {
    paint(OXBLOOD);
    upholstered_base(0.7f, 1);
    AT(0, 0.32f, -0.24f)
        TURNED(-8, 0, 0) {
            padded_back(3, 0.66f, 0.72f, 0.22f);
            MIRROR_X
                AT(0.32f, 0.22f, -0.06f)
                    TURNED(0, -72, 0) {
                        smooth(60);
                        EXTRUDE(0.09f, 0.025f, {0, 0}, {0.24f, 0}, {0.33f, 0.26f}, {0.31f, 0.46f},
                                {0.18f, 0.57f}, {0, 0.56f});
                    }
        }
}

static void sofa(void) {
    paint(TEAL);
    upholstered_base(1.84f, 2);
    AT(0, 0.32f, -0.24f)
        TURNED(-8, 0, 0) padded_back(7, 1.84f, 0.42f, 0.24f);
    paint(OCHRE);
    AT(0.66f, 0.62f, -0.07f)
        TURNED(68, -32, 0)
            AROUND_Z(2)
                AT(0, -0.025f, 0) cushion(0.36f, 0.09f, 0.36f);
}

static void office_chair(void) {
    paint(IRON);
    AROUND_Y(5) {
        TUBE(4, 1, {0, 0.15f, 0, 0.035f}, {0, 0.09f, 0.29f, 0.024f});
        AT(0.02f, 0.038f, 0.28f)
            TURNED(0, 0, 90) cone(6, 0.042f, 0.042f, 0.04f);
    }
    paint(STEEL);
    LATHE(6, {0, 0.1f}, {0.05f, 0.12f}, {0.04f, 0.28f}, {0.025f, 0.28f}, {0.025f, 0.43f});
    driven_part("swivel", Y_AXIS, 360);
    // It is still turning a little, as if someone had only just got up.
    swinging_part("seat", Y_AXIS, 14, 7);
    paint(IRON);
    AT(0, 0.41f, 0) box(0.42f, 0.03f, 0.42f, 0);
    TUBE(4, 2, {0, 0.42f, -0.15f, 0.03f}, {0, 0.5f, -0.29f, 0.03f}, {0, 0.82f, -0.3f, 0.03f});
    MIRROR_X
        TUBE(4, 1, {0.2f, 0.42f, -0.08f, 0.02f}, {0.29f, 0.5f, -0.1f, 0.02f},
             {0.29f, 0.66f, -0.09f, 0.028f}, {0.29f, 0.68f, 0.15f, 0.032f});
    AT(0, 0.82f, -0.27f)
        TURNED(-96, 0, 0) cushion(0.42f, 0.03f, 0.44f);
    paint(INK_BLUE);
    shade(1.3f);
    AT(0, 0.43f, 0) cushion(0.5f, 0.1f, 0.48f);
    AT(0, 0.82f, -0.275f)
        TURNED(84, 0, 0) cushion(0.44f, 0.09f, 0.46f);
}

int main(void) {
    BAKE(chair, ON_FLOOR);
    BAKE(chair_fallen, ON_FLOOR);
    BAKE(chair_tower, ON_FLOOR);
    BAKE(nursery_chair, ON_FLOOR);
    BAKE(armchair, ON_FLOOR);
    BAKE(sofa, ON_FLOOR);
    BAKE(office_chair, ON_FLOOR);
}
