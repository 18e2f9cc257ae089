// A grand piano whose five great keys are props of their own, so that each can be a switch.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

#define KEYBED_M 0.72f
#define RIM_M 1.08f

static const Material LACQUER = {"lacquer", {0.2f, 0.035f, 0.05f}, 0.8f};
static const Material IVORY = {"ivory", {0.85f, 0.8f, 0.66f}, 0.5f};

// The case seen from above, lying on the origin. Its straight side is on the player's left.
static void wing(float thickness_m, float size) {
    AT(0, thickness_m / 2, 0.35f)
        TURNED(-90, 0, 0) {
            stretch(size, size, 1);
            EXTRUDE(thickness_m, 0.02f, {-1.15f, 0}, {1.15f, 0}, {1.15f, 0.42f}, {0.95f, 0.66f},
                    {0.5f, 0.8f}, {0.15f, 1.02f}, {-0.1f, 1.26f}, {-0.5f, 1.36f}, {-0.95f, 1.27f},
                    {-1.15f, 1});
        }
}

static void grand_piano(void) {
    paint(LACQUER);
    AT(0, KEYBED_M - 0.08f, 0) wing(RIM_M - KEYBED_M + 0.08f, 1);
    AT(0, KEYBED_M - 0.12f, 0.66f) box(2.3f, 0.12f, 0.68f, 0.025f);
    MIRROR_X {
        AT(1.08f, KEYBED_M, 0.35f)
            TURNED(0, -90, 0)
                EXTRUDE(0.14f, 0.02f, {0, 0}, {0.65f, 0}, {0.65f, 0.12f}, {0.45f, 0.17f},
                        {0.2f, 0.2f}, {0, 0.36f});
        paint(GOLD);
        AT(0.98f, 0, 0.75f) turned_leg(KEYBED_M - 0.12f, 0.11f);
        AT(0.8f, 0.98f, 0.352f) flat_star(4, 0.09f, 0.03f);
    }
    paint(GOLD);
    AT(-0.55f, 0, -0.7f) turned_leg(KEYBED_M - 0.08f, 0.11f);
    AT(0, RIM_M, -0.05f) wing(0.012f, 0.9f);
    ROW(3, 0.14f, 0, 0)
        AT(0, 0.06f, 0.75f) box(0.07f, 0.025f, 0.22f, 0.01f);
    paint(STEEL);
    for (int string = 0; string < 9; string++)
        rod(3, (Vec3){-0.9f + 0.21f * string, RIM_M + 0.03f, 0.2f},
            (Vec3){-0.9f + 0.21f * string, RIM_M + 0.03f, -0.8f + 0.065f * string}, 0.008f);
    paint(LACQUER);
    AT(0, 0.05f, 0.62f) box(0.42f, KEYBED_M - 0.17f, 0.07f, 0.02f);
    paint(INK);
    ROW(4, 0.4f, 0, 0)
        AT(0, KEYBED_M + 0.08f, 0.5f) box(0.11f, 0.11f, 0.28f, 0.015f);
    paint(PAPER);
    MIRROR_X
        AT(0.17f, RIM_M, 0.3f)
            TURNED(-14, -7, 0) {
                box(0.32f, 0.42f, 0.008f, 0);
                AT(0, 0.04f, 0.006f) lines_of_writing(5, 0.25f, 0.32f);
            }
    paint(LACQUER);
    AT(-1.15f, RIM_M + 0.01f, -0.06f)
        TURNED(0, 0, 33) {
            driven_part("lid", Z_AXIS, 28);
            swinging_part("breath", Z_AXIS, 2.5f, 3.4f);
            AT(1.15f, 0, 0) wing(0.05f, 1);
        }
}

// Each has a shape of its own on it, and a colour besides.
static void piano_key(int number) {
    static const Vec3 COLOURS[] = {{0.8f, 0.08f, 0.05f},
                                   {0.85f, 0.42f, 0.02f},
                                   {0.06f, 0.45f, 0.1f},
                                   {0.05f, 0.22f, 0.8f},
                                   {0.45f, 0.08f, 0.6f}};
    static const struct {
        int points;
        float waist;
    } SHAPES[] = {{8, 1}, {3, 0.5f}, {2, 1}, {5, 0.45f}, {4, 0.3f}};
    hinged_part("key", (Vec3){0, 0.05f, -0.3f}, X_AXIS, 11);
    paint(IVORY);
    AT(0, 0.03f, 0) box(0.37f, 0.11f, 0.62f, 0.02f);
    paint(MATT);
    tint(COLOURS[number]);
    AT(0, 0.143f, 0.14f)
        TURNED(-90, 0, 0) flat_star(SHAPES[number].points, 0.125f, 0.125f * SHAPES[number].waist);
}

int main(void) {
    static const char *const KEYS[] = {"piano_key_1", "piano_key_2", "piano_key_3", "piano_key_4",
                                       "piano_key_5"};
    BAKE(grand_piano, ON_FLOOR);
    for (int number = 0; number < (int)COUNT_OF(KEYS); number++) {
        start_model(KEYS[number], IN_AIR);
        piano_key(number);
        finish_model();
    }
}
