// What the two bosses fight among: stacks that go over like dominoes, and the captain's accounts.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

#define STACK_WIDTH_M 2.4f
#define STACK_DEPTH_M 0.5f
#define PLINTH_M 0.22f
#define SHELVES_TO_M 3.2f

// Three and five, in ivory on black, as on a domino.
static void pips(void) {
    static const Vec2 PIPS[] = {{-0.85f, -0.15f}, {-0.58f, 0},     {-0.31f, 0.15f}, {0.33f, -0.15f},
                                {0.33f, 0.15f},   {0.83f, -0.15f}, {0.83f, 0.15f},  {0.58f, 0}};
    paint(INK);
    AT(0, -0.27f, 0) panel(2.24f, 0.54f);
    paint(BONE);
    shade(1.3f);
    AT(0, -0.22f, 0.004f) panel(0.03f, 0.44f);
    for (size_t i = 0; i < COUNT_OF(PIPS); i++)
        AT(PIPS[i].x, PIPS[i].y, 0.004f) disc(8, 0.085f);
}

static void tall_stack(void) {
    static const char *const ROWS[] = {"IHHIIH\\.", "=IHHHI", "IIHHHHI", "HHI./IH", "IHHH=I"};
    const int row_count = COUNT_OF(ROWS);
    const float pitch_m = (SHELVES_TO_M - PLINTH_M) / row_count, bay_m = 1.08f;
    paint(MAHOGANY);
    span(1.3f);
    box(STACK_WIDTH_M, PLINTH_M, STACK_DEPTH_M, 0.02f);
    AT(0, PLINTH_M, 0)
        ROW(3, 1.16f, 0, 0) box(0.08f, SHELVES_TO_M - PLINTH_M, 0.48f, 0);
    AT(0, SHELVES_TO_M, 0) box(STACK_WIDTH_M, 0.7f, STACK_DEPTH_M, 0.02f);
    GROUP {
        shade(0.4f);
        AT(0, PLINTH_M, 0) box(2.3f, SHELVES_TO_M - PLINTH_M, 0.04f, 0);
    }
    for (size_t row = 1; row < COUNT_OF(ROWS); row++)
        AT(0, PLINTH_M + pitch_m * (float)row - 0.05f, 0) box(2.3f, 0.05f, 0.46f, 0);
    AROUND_Y(2)
        TURNED(0, 90, 0)
            AT(0, 0.35f, STACK_WIDTH_M / 2) {
                shade(1.35f);
                raised_panel(0.34f, 0.85f, 0.015f);
                AT(0, 1.35f, 0) raised_panel(0.34f, 1.35f, 0.015f);
                paint(BRASS);
                AT(0, 0.98f, 0.004f) panel(0.3f, 0.24f);
                paint(PAPER);
                AT(0, 1.01f, 0.007f) panel(0.24f, 0.18f);
                AT(0, 1.03f, 0.01f) lines_of_writing(2, 0.2f, 0.14f);
            }
    AROUND_Y(2) {
        size_t face = (size_t)copy_index();
        AT(0, SHELVES_TO_M + 0.35f, 0.253f) pips();
        for (size_t i = 0; i < 2 * COUNT_OF(ROWS); i++) {
            size_t row = i / 2;
            AT(i % 2 ? 0.04f : -0.04f - bay_m, PLINTH_M + pitch_m * (float)row, 0.215f)
                book_row(ROWS[(3 * i + face) % COUNT_OF(ROWS)], bay_m, pitch_m - 0.1f, row < 2);
        }
    }
}

// Three hundred years of sums, each volume smaller than the last, under a quill.
static void ledger_tower(void) {
    float top_m = -0.4f;
    for (int i = 0; i < 8; i++) {
        float length_m = 2.3f - 0.14f * (float)i, thick_m = random_between(0.42f, 0.62f);
        float turn_deg = 90 * (float)(i % 3) + random_between(-22, 22);
        AT(0, top_m, 0)
            TURNED(0, turn_deg, 0) {
                resize(6);
                closed_book(vec3_scale((Vec3){0.74f * length_m, thick_m, length_m}, 1.0f / 6),
                            random_binding());
            }
        top_m += thick_m;
    }
    AT(0.1f, top_m, 0) {
        paint(INK_BLUE);
        LATHE(8, {0.3f, 0}, {0.32f, 0.3f}, {0.14f, 0.42f}, {0.17f, 0.52f}, {0, 0.5f});
        paint(LEAF);
        TURNED(0, 30, -18) {
            rod(4, (Vec3){0, 0.3f, 0}, (Vec3){0, 1, 0}, 0.025f);
            EXTRUDE(0.04f, 0, {0, 0.8f}, {0.2f, 1.2f}, {0.24f, 1.8f}, {0.12f, 2.4f}, {-0.1f, 1.9f},
                    {-0.14f, 1.2f});
        }
    }
}

int main(void) {
    BAKE(tall_stack, IN_AIR);
    BAKE(ledger_tower, IN_AIR);
}
