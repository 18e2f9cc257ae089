#include "props/kit/books.h"

#include <string.h>

#define SHELVED_DEPTH_M 0.2f
#define LEAN_DEG 17.0f

Vec3 random_binding(void) {
    const Material *const HUES[] = {&OXBLOOD,  &MOSS,    &INK_BLUE, &OCHRE, &OXBLOOD,
                                    &TEAL,     &LEATHER, &OXBLOOD,  &MOSS,  &PLUM,
                                    &INK_BLUE, &LEATHER, &OXBLOOD,  &MOSS};
    const size_t hue_count = COUNT_OF(HUES);
    static const Material *last;
    const Material *hue;
    do hue = HUES[(int)random_between(0, (float)hue_count)];
    while (hue == last);
    last = hue;
    // Age browns them all a little, which keeps a wall of books from being a rainbow.
    Vec3 faded = vec3_lerp(hue->colour, (Vec3){0.24f, 0.14f, 0.07f}, random_between(0.05f, 0.3f));
    return vec3_scale(faded, random_between(0.75f, 1.2f));
}

typedef struct {
    float width_m, height_m;
    Vec3 binding;
    int tooling; // which pattern is on its spine
} Volume;

static void spine_band(Volume book, Material material, float from, float to) {
    paint(material);
    AT(0, book.height_m * from, 0.002f) rounded_panel(book.width_m, book.height_m * (to - from));
}

static void spine(Volume book) {
    GROUP {
        paint(MATT);
        tint(book.binding);
        rounded_panel(book.width_m, book.height_m);
        if (book.tooling < 2) spine_band(book, BRASS, 0.1f, 0.145f);
        if (book.tooling < 3) spine_band(book, BRASS, 0.8f, book.tooling == 2 ? 0.9f : 0.845f);
        if (book.tooling == 3) {
            spine_band(book, BRASS, 0.57f, 0.85f);
            AT(0, 0, 0.002f) spine_band(book, INK, 0.6f, 0.82f);
        }
        if (book.tooling == 4) {
            paint(BRASS);
            AT(0, book.height_m * 0.62f, 0.002f) {
                stretch(book.width_m * 0.3f, book.height_m * 0.13f, 1);
                disc(4, 1);
            }
        }
        // One edge darker than the other parts neighbours even where the light is flat.
        turn_z(90);
        gradient(-book.width_m / 2, grey(0.62f), book.width_m / 2, grey(1.2f));
    }
}

// `side` is -1 for the left cover and 1 for the right.
static void cover(Volume book, float side) {
    AT(side *book.width_m / 2, 0, -SHELVED_DEPTH_M / 2)
        TURNED(0, 90 * side, 0) {
            paint(MATT);
            tint(book.binding);
            panel(SHELVED_DEPTH_M, book.height_m);
        }
}

static void page_tops(Volume book) {
    AT(0, book.height_m, 0)
        TURNED(-90, 0, 0) {
            paint(MATT);
            tint((Vec3){0.8f, 0.6f, 0.3f}); // yellowed, or the shade of the shelf turns them grey
            panel(book.width_m, SHELVED_DEPTH_M);
        }
}

static void loose_volume(Volume book, bool with_top) {
    spine(book);
    cover(book, -1);
    cover(book, 1);
    if (with_top) page_tops(book);
}

static Volume random_volume(float width_m, float height_m) {
    Vec3 binding = random_binding();
    return (Volume){width_m, height_m, binding, (int)random_between(0, 5)};
}

static void lying_stack(float width_m, float tallest_m) {
    float y_m = 0;
    for (int i = 0; i < 3; i++) {
        float thickness_m = tallest_m * random_between(0.15f, 0.22f);
        Volume book = random_volume(thickness_m, width_m * (0.94f - 0.09f * (float)i));
        float shift_m = width_m * 0.04f * (float)(i % 2);
        AT(shift_m + book.height_m / 2, y_m + thickness_m / 2, -0.012f * (float)i) {
            turn_z(90);
            spine(book);
            cover(book, 1);
            page_tops(book);
            AT(0, book.height_m, 0)
                TURNED(0, 0, 180) page_tops(book);
        }
        y_m += thickness_m;
    }
}

// Its foot is on one side of the room it is given, and its head on the neighbour at the other.
static void leaning_volume(float room_m, float tallest_m, float toward, bool with_top) {
    float height_m = tallest_m * 0.72f, reach_m = height_m * sinf(LEAN_DEG * RAD_PER_DEG);
    Volume book = random_volume(max_float(room_m - reach_m, 0.03f), height_m);
    AT(toward *(room_m / 2 - reach_m), 0, -0.02f)
        TURNED(0, 0, -toward * LEAN_DEG) {
            move(-toward * book.width_m / 2, 0, 0);
            loose_volume(book, with_top);
        }
}

static float usual_width(char mark) {
    switch (mark) {
    case '/':
    case '\\': return 2;
    case '=': return 3.6f;
    case 'o': return 2.6f;
    case '.': return 0.7f;
    default: return 1;
    }
}

enum { LONGEST_PLAN = 24 };

// Fills `books` from index 1, so that each has two neighbours. What is not upright has no height.
static void choose_volumes(const char *plan, float width_m, float tallest_m, Volume *books) {
    float total = 0;
    for (int i = 0; plan[i]; i++) {
        Volume *book = &books[i + 1];
        *book = (Volume){usual_width(plan[i])};
        if (plan[i] == 'I') {
            float thickness = random_between(0.7f, 1.4f);
            *book = random_volume(thickness, tallest_m * random_between(0.68f, 1));
        }
        if (plan[i] == 'H') *book = books[i];
        total += book->width_m;
    }
    for (int i = 0; plan[i]; i++) books[i + 1].width_m *= width_m / total;
}

float book_row(const char *plan, float width_m, float tallest_m, bool seen_from_above) {
    Volume books[LONGEST_PLAN + 2] = {0};
    int count = (int)strlen(plan);
    if (count > LONGEST_PLAN) give_up("the row \"%s\" is too long", plan);
    choose_volumes(plan, width_m, tallest_m, books);
    books[0].height_m = books[count + 1].height_m = tallest_m; // the shelf's own sides

    float x_m = 0, ornament_m = 0;
    for (int i = 1; i <= count; i++) {
        Volume book = books[i];
        char mark = plan[i - 1];
        AT(x_m + book.width_m / 2, 0, 0) {
            if (mark == 'o') ornament_m = x_m + book.width_m / 2;
            if (mark == '=') lying_stack(book.width_m, tallest_m);
            if (mark == '/' || mark == '\\')
                leaning_volume(book.width_m, tallest_m, mark == '/' ? 1 : -1, seen_from_above);
            if (book.height_m > 0) {
                // The taller book always stands further out, so it hides the shorter one's cover.
                move(0, 0, (book.height_m - tallest_m) * 0.35f);
                spine(book);
                if (book.height_m > books[i - 1].height_m) cover(book, -1);
                if (book.height_m > books[i + 1].height_m) cover(book, 1);
                if (seen_from_above) page_tops(book);
            }
        }
        x_m += book.width_m;
    }
    return ornament_m;
}

void closed_book(Vec3 size_m, Vec3 binding) {
    float left_m = -size_m.x / 2, right_m = size_m.x / 2, top_m = size_m.y;
    float board_m = top_m * 0.15f, round_m = top_m * 0.25f;
    GROUP {
        paint(MATT);
        tint(binding);
        EXTRUDE(size_m.z, 0, {right_m, 0}, {right_m, board_m}, {left_m + round_m, board_m},
                {left_m + round_m, top_m - board_m}, {right_m, top_m - board_m}, {right_m, top_m},
                {left_m + round_m / 2, top_m}, {left_m - round_m / 2, top_m / 2},
                {left_m + round_m / 2, 0});
        paint(PAPER);
        AT(0, board_m / 2, 0) box(size_m.x - round_m, top_m - board_m, size_m.z * 0.94f, 0);
        paint(BRASS);
        MIRROR_Z
            AT(left_m - 0.002f, 0, size_m.z * 0.3f) {
                float width_m = size_m.z * 0.06f;
                patch(1, 2,
                      (const Vec3[]){{round_m / 2, 0, 0},
                                     {round_m / 2, 0, width_m},
                                     {-round_m / 2, top_m / 2, 0},
                                     {-round_m / 2, top_m / 2, width_m},
                                     {round_m / 2, top_m, 0},
                                     {round_m / 2, top_m, width_m}});
            }
        AT(0, top_m + 0.001f, 0)
            TURNED(-90, 0, 0) {
                stretch(size_m.x * 0.2f, size_m.z * 0.22f, 1);
                disc(4, 1);
            }
    }
}

void lines_of_writing(int count, float width_m, float height_m) {
    AT(0, height_m / 2, 0)
        ROW(count, 0, height_m / (float)count, 0) {
            float length_m = width_m * random_between(0.6f, 1);
            paint(MATT);
            tint((Vec3){0.2f, 0.16f, 0.15f});
            move((length_m - width_m) / 2, 0, 0);
            panel(length_m, height_m / (float)count * 0.28f);
        }
}

void open_book(float page_width_m, float length_m, Vec3 binding) {
    MIRROR_X {
        stretch(page_width_m, page_width_m, length_m);
        paint(MATT);
        tint(binding);
        AT(0.53f, 0, 0) box(1.06f, 0.05f, 1.06f, 0);
        paint(PAPER);
        EXTRUDE(1, 0, {0, 0.04f}, {1, 0.04f}, {0.93f, 0.14f}, {0.22f, 0.21f}, {0, 0.12f});
        AT(0.57f, 0.182f, 0.4f)
            TURNED(-90, 0, -5.6f) lines_of_writing(5, 0.58f, 0.76f);
    }
}

float book_stack(int count, float length_m) {
    float y_m = 0;
    for (int i = 0; i < count; i++) {
        float shrunk_m = length_m * (1 - 0.045f * (float)i);
        Vec3 size_m = {shrunk_m * 0.74f, shrunk_m * random_between(0.17f, 0.27f), shrunk_m};
        AT(length_m * 0.05f * sinf((float)i * 1.3f), y_m, 0) {
            turn_y(random_between(-28, 28) + (i % 3 == 1 ? 0 : 90));
            closed_book(size_m, random_binding());
        }
        y_m += size_m.y;
    }
    return y_m;
}
