// Things that were left to the library in wills, and have never quite kept still.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

enum { WHITE_KEYS = 21 };
#define KEY_M 0.06f

// Three of the keys play themselves.
static void piano_keys(void) {
    ROW(WHITE_KEYS, KEY_M, 0, 0) {
        int key = copy_index(), note = key % 7;
        if (note != 2 && note != 6)
            AT(KEY_M / 2, 0.02f, 0.13f)
                TURNED(-90, 0, 0) {
                    paint(INK);
                    raised_panel(0.042f, 0.13f, 0.014f);
                }
        paint(BONE);
        if (key == 4 || key == 11 || key == 15) {
            swinging_part("key", X_AXIS, 3.5f, 0.9f + 0.07f * (float)key);
            AT(0, -0.02f, 0.1f) box(KEY_M - 0.006f, 0.036f, 0.2f, 0);
        } else {
            AT(0, -0.015f, 0.2f) panel(KEY_M - 0.006f, 0.035f);
            AT(0, 0.02f, 0.2f)
                TURNED(-90, 0, 0) panel(KEY_M - 0.006f, 0.2f);
        }
    }
}

static void piano(void) {
    paint(WALNUT);
    span(0.8f);
    AT(0, 0, -0.15f) box(1.42f, 1.26f, 0.34f, 0.02f);
    AT(0, 1.25f, -0.14f) {
        hinged_part("lid", (Vec3){0, 0.01f, -0.2f}, X_AXIS, -40);
        box(1.52f, 0.06f, 0.42f, 0.02f);
    }
    AT(0, 0.62f, 0.14f) box(1.42f, 0.08f, 0.3f, 0.018f);
    MIRROR_X {
        AT(0.68f, 0.68f, 0)
            TURNED(0, -90, 0)
                EXTRUDE(0.08f, 0.015f, {0, 0}, {0.3f, 0}, {0.3f, 0.09f}, {0.2f, 0.13f},
                        {0.1f, 0.14f}, {0, 0.26f});
        AT(0.66f, 0, 0.23f) turned_leg(0.63f, 0.06f);
        paint(MAHOGANY);
        AT(0.33f, 0.16f, 0.02f) raised_panel(0.52f, 0.38f, 0.018f);
        AT(0.48f, 0.9f, 0.02f) raised_panel(0.3f, 0.3f, 0.018f);
        paint(BRASS);
        AT(0.07f, 0.05f, 0.08f) box(0.05f, 0.02f, 0.16f, 0);
        AT(0.48f, 1.05f, 0.041f) flat_star(4, 0.08f, 0.03f);
        paint(PAPER);
        AT(0.115f, 0.85f, 0.09f)
            TURNED(-11, -6, 0) {
                box(0.22f, 0.3f, 0.006f, 0);
                AT(0, 0.025f, 0.005f) lines_of_writing(5, 0.17f, 0.23f);
            }
    }
    AT(0, 0.825f, 0.06f) box(0.6f, 0.025f, 0.1f, 0);
    AT(0, 0.715f, 0.06f) piano_keys();
    paint(OXBLOOD);
    AT(0, 0.7f, 0.04f) box(1.28f, 0.06f, 0.045f, 0);
}

static void helmet(void) {
    hinged_part("neck", (Vec3){0, 0, -0.13f}, X_AXIS, -80);
    // It follows whoever passes.
    swinging_part("helmet", Y_AXIS, 24, 13);
    LATHE(8, {0.14f, -0.03f}, {0.09f, 0.03f}, {0.15f, 0.1f}, {0.155f, 0.22f}, {0.1f, 0.32f},
          {0, 0.36f});
    AT(0, 0.115f, 0.08f)
        TURNED(100, 0, 0) {
            stretch(1.3f, 1, 0.8f);
            smooth(0);
            LATHE(4, {0.125f, 0}, {0, 0.17f});
        }
    paint(INK);
    AT(0, 0.195f, 0.05f) box(0.22f, 0.04f, 0.2f, 0.012f);
    paint(OXBLOOD);
    TUBE(5, 2, {0, 0.33f, 0, 0.018f}, {0, 0.45f, -0.05f, 0.06f}, {0, 0.42f, -0.19f, 0.06f},
         {0, 0.25f, -0.27f, 0.008f});
}

static void halberd(void) {
    paint(OAK);
    rod(5, (Vec3){0, 0, 0}, (Vec3){0, 1.95f, 0}, 0.022f);
    paint(SILVER);
    AT(0, 1.78f, 0) {
        EXTRUDE(0.025f, 0, {-0.14f, 0.02f}, {0.06f, -0.03f}, {0.16f, -0.16f}, {0.24f, -0.06f},
                {0.25f, 0.08f}, {0.18f, 0.2f}, {0.06f, 0.08f}, {-0.03f, 0.08f});
        LATHE(4, {0.02f, 0.14f}, {0.055f, 0.21f}, {0, 0.44f});
    }
}

static void suit_of_armour(void) {
    paint(WALNUT);
    cylinder(8, 0.42f, 0.14f, 0.03f);
    move(0, 0.14f, 0);
    paint(STEEL);
    smooth(55);
    GROUP {
        stretch(1, 1, 0.76f);
        LATHE(8, {0, 0.78f}, {0.27f, 0.74f}, {0.22f, 0.86f}, {0.24f, 0.86f}, {0.16f, 1},
              {0.28f, 1.2f}, {0.26f, 1.36f}, {0.08f, 1.46f});
        paint(BRASS);
        LATHE(8, {0.195f, 0.96f}, {0.19f, 1.03f}, {0.15f, 1.03f});
    }
    MIRROR_X {
        TUBE(6, 1, {0.14f, 0.04f, 0, 0.055f}, {0.14f, 0.3f, 0, 0.08f},
             {0.135f, 0.44f, 0.01f, 0.06f}, {0.11f, 0.8f, 0, 0.105f});
        TUBE(5, 1, {0.135f, 0.05f, -0.07f, 0.06f}, {0.16f, 0.055f, 0.1f, 0.068f},
             {0.2f, 0.02f, 0.27f, 0.008f});
        Vec3 hand_m = copy_index() ? (Vec3){0.35f, 1.02f, 0.2f} : (Vec3){0.31f, 0.8f, 0.08f};
        TUBE(5, 1, {0.28f, 1.32f, 0, 0.07f}, {0.37f, 1.06f, -0.03f, 0.055f},
             {hand_m.x, hand_m.y, hand_m.z, 0.07f});
        AT(hand_m.x, hand_m.y - 0.02f, hand_m.z + 0.02f) ball(6, 0.078f);
        AT(0.28f, 1.32f, 0)
            TURNED(0, 0, -32) LATHE(7, {0, 0}, {0.16f, -0.04f}, {0.12f, 0.07f}, {0, 0.12f});
        paint(BRASS);
        AT(0.135f, 0.45f, 0.05f) stud(0.07f);
    }
    AT(-0.33f, 0, 0.17f) {
        driven_part("halberd", (Vec3){0.5f, 0, 1}, 22);
        TURNED(-3, 180, 1) halberd();
    }
    AT(0, 1.44f, 0) helmet();
}

int main(void) {
    BAKE(piano, ON_FLOOR);
    BAKE(suit_of_armour, ON_FLOOR);
}
