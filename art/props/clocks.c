// Clocks. Both say a few minutes to midnight, and stay there though their pendulums swing.
#include "props/kit/joinery.h"

static void clock_hand(float length, float clockwise_deg) {
    TURNED(0, 0, -clockwise_deg)
        FLAT({0, -0.15f}, {0.035f, length * 0.55f}, {0.09f, length * 0.68f}, {0, length},
             {-0.09f, length * 0.68f}, {-0.035f, length * 0.55f});
}

// Centred on the origin, facing +z.
static void clock_face(float radius_m) {
    GROUP {
        resize(radius_m);
        paint(BRASS);
        TURNED(90, 0, 0) LATHE(16, {1.16f, 0}, {1.08f, 0.14f}, {1, 0.03f});
        paint(PAPER);
        AT(0, 0, 0.03f) disc(16, 1.03f);
        paint(INK);
        AROUND_Z(12)
            AT(0, 0.7f, 0.045f) panel(copy_index() % 3 ? 0.05f : 0.12f, 0.21f);
        AT(0, 0, 0.06f) clock_hand(0.55f, -4);
        AT(0, 0, 0.075f) clock_hand(0.85f, -48);
        paint(BRASS);
        AT(0, 0, 0.075f) stud(0.09f);
    }
}

static void pendulum(float length_m, float bob_m, float swing_deg, float period_s) {
    GROUP {
        swinging_part("pendulum", Z_AXIS, swing_deg, period_s);
        paint(GOLD);
        rod(4, (Vec3){0, 0, 0}, (Vec3){0, -length_m, 0}, 0.011f);
        AT(0, -length_m, 0)
            TURNED(90, 0, 0)
                LATHE(10, {0, -0.012f}, {bob_m, 0}, {bob_m * 0.7f, 0.02f}, {0, 0.028f});
    }
}

static void finial(void) {
    paint(BRASS);
    smooth(75);
    LATHE(5, {0.03f, 0}, {0.015f, 0.03f}, {0.045f, 0.075f}, {0.012f, 0.11f}, {0, 0.19f});
}

// It waits behind the face, and stays out once it has been disturbed.
static void cuckoo(void) {
    sliding_part("cuckoo", Z_AXIS, 0.32f);
    move(0, -0.04f, -0.12f);
    paint(BRASS);
    rod(4, (Vec3){0, -0.05f, -0.21f}, (Vec3){0, -0.05f, 0.03f}, 0.012f);
    paint(OCHRE);
    blob(2, (Vec3){0.055f, 0.055f, 0.08f}, 0);
    move(0, 0.07f, 0.035f);
    ball(6, 0.045f);
    paint(OXBLOOD);
    TUBE(4, 1, {0, 0, 0.03f, 0.018f}, {0, -0.005f, 0.08f, 0.002f});
    paint(INK);
    MIRROR_X
        AT(0.024f, 0.016f, 0.034f) stud(0.011f);
}

static void clock_hood(void) {
    box(0.66f, 0.06f, 0.44f, 0.018f);
    AT(0, 0.05f, -0.01f) box(0.56f, 0.54f, 0.35f, 0);
    AT(0, 0.32f, 0.165f) {
        AT(0, -0.15f, 0) dark_opening(0.3f, 0.3f);
        GROUP
            cuckoo();
        // The hinge is where stooping() will carry the face's left edge.
        hinged_part("face", (Vec3){-0.19f, 0, 0.03f}, Y_AXIS, -115);
        paint(BRASS);
        AT(0, 0, 0.003f)
            TURNED(0, 180, 0) disc(16, 0.235f);
        clock_face(0.205f);
    }
    MIRROR_X {
        AT(0.28f, 0.06f, 0.18f) turned_leg(0.52f, 0.028f);
        AT(0, 0.58f, 0)
            EXTRUDE(0.44f, 0.014f, {0, 0}, {0.35f, 0}, {0.36f, 0.07f}, {0.24f, 0.1f},
                    {0.15f, 0.23f}, {0.07f, 0.22f}, {0.07f, 0.11f}, {0, 0.08f});
    }
    AT(0, 0.67f, 0.16f) finial();
}

// It leans a little more the higher it goes.
static Vec3 stooping(Vec3 at_m) {
    at_m.x += 0.012f * at_m.y * at_m.y;
    return at_m;
}

static void grandfather_clock(void) {
    paint(MAHOGANY);
    box(0.68f, 0.1f, 0.44f, 0.025f);
    AT(0, 0.09f, 0) box(0.58f, 0.36f, 0.38f, 0);
    AT(0, 0.14f, 0.19f) raised_panel(0.44f, 0.26f, 0.02f);
    AT(0, 0.44f, 0) box(0.62f, 0.06f, 0.42f, 0.022f);
    AT(0, 0.5f, 0) {
        MIRROR_X
            AT(0.215f, 0, 0) box(0.07f, 1.12f, 0.32f, 0.016f);
        AT(0, 0, -0.07f) {
            shade(0.4f);
            box(0.38f, 1.12f, 0.16f, 0);
        }
        AT(0, 1.12f, 0.13f)
            EXTRUDE(0.03f, 0, {-0.19f, 0}, {-0.19f, -0.24f}, {-0.12f, -0.12f}, {0, -0.06f},
                    {0.12f, -0.12f}, {0.19f, -0.24f}, {0.19f, 0});
        paint(BRASS);
        MIRROR_X
            AT(0.11f, copy_index() ? 0.5f : 0.64f, 0.045f)
                LATHE(5, {0, 0}, {0.032f, 0.02f}, {0.032f, 0.18f}, {0.005f, 0.2f}, {0.005f, 0.6f});
    }
    AT(0, 1.6f, 0) clock_hood();
    AT(0, 1.58f, 0.095f) pendulum(0.88f, 0.095f, 5, 2);
    warp(stooping);
}

static void wall_clock(void) {
    paint(WALNUT);
    AT(0, 0, 0.02f) {
        EXTRUDE(0.04f, 0.012f, {0, 0}, {0.08f, 0.07f}, {0.19f, 0.12f}, {0.16f, 0.5f},
                {-0.16f, 0.5f}, {-0.19f, 0.12f}, {-0.08f, 0.07f});
    }
    AT(0, 0.72f, 0) {
        smooth(20);
        TURNED(90, 0, 0) LATHE(8, {0.36f, 0}, {0.36f, 0.07f}, {0.32f, 0.11f}, {0, 0.11f});
        smooth(50);
        AT(0, 0, 0.11f) clock_face(0.235f);
    }
    AT(0, 0.62f, 0.065f) pendulum(0.42f, 0.07f, 11, 1.3f);
}

int main(void) {
    BAKE(grandfather_clock, ON_FLOOR);
    BAKE(wall_clock, ON_WALL);
}
