// The credits in the menu, and the other ones, which are buried on the beach.
#include <string.h>

#include "base/build_stamp.h"
#include "ui/widgets/widgets.h"

typedef struct {
    const char *left, *right;
} Credit;

static const Credit LIBRARIES[] = {
    {"SDL", "zlib"},  {"OpenAL Soft", "LGPL"}, {"libepoxy", "MIT"},
    {"cglm", "MIT"},  {"stb", "MIT"},          {"Expat", "MIT"},
    {"cJSON", "MIT"}, {"zlib", "zlib"},        {"Zstandard", "BSD"},
};

static const Credit TYPEFACES[] = {{"EB Garamond, Georg Duffner", "OFL"}, {"B612, Airbus", "OFL"}};
static const Credit TOOLS[] = {
    {"CMake", "BSD"}, {"librsvg", "LGPL"}, {"libvorbis", "BSD"}, {"cmocka", "Apache"}};

static const Credit CREW[] = {
    {TR_LATER("At the wheel"), "SDL"},
    {TR_LATER("Lamplighter"), "OpenGL"},
    {TR_LATER("Ship’s bell and moaning"), "OpenAL Soft"},
    {TR_LATER("Navigator"), "cglm"},
    {TR_LATER("Reader of charts"), "Expat, cJSON"},
    {TR_LATER("Stowing the hold"), "zlib, Zstandard"},
    {TR_LATER("All other duties"), "stb"},
    {TR_LATER("Rat catcher"), "cmocka"},
    {TR_LATER("Stunts"), TR_LATER("The crab")},
    {TR_LATER("All those holes"), TR_LATER("You")},
};

// Names joined to what is said of them by a dotted line. Gives the y below the last.
static float draw_list(const Canvas *canvas, Rect first_row, const Credit *credits, size_t count,
                       TextStyle left, TextStyle right) {
    const Catalogue *language = canvas->language;
    right.align = ALIGN_RIGHT;
    float y = rect_centre(first_row).y, end = first_row.x + first_row.width;
    for (size_t i = 0; i < count; i++, y += first_row.height) {
        // Where the two do not fit, each gives up the same share.
        left.max_width = right.max_width = 0;
        float wanted = text_width(canvas, tr(language, credits[i].left), left);
        left.max_width = (first_row.width - 12) * wanted /
                         (wanted + text_width(canvas, tr(language, credits[i].right), right));
        float left_width =
            text_draw(canvas, (Vec2){first_row.x, y}, tr(language, credits[i].left), left);
        right.max_width = first_row.width - left_width - 12;
        float right_width =
            text_draw(canvas, (Vec2){end, y + 1}, tr(language, credits[i].right), right);
        draw_leader(canvas, first_row.x + left_width + 6, end - right_width - 6, y + 7);
    }
    return y - first_row.height / 2;
}

static void draw_section_name(const Canvas *canvas, Vec2 at, const char *name) {
    text_draw(canvas, at, name, (TextStyle){FACE_STAMP, 14, COLOUR_RED_INK, .tracking_em = 0.12f});
}

static float draw_section(const Canvas *canvas, Rect column, const char *name,
                          const Credit *credits, size_t count) {
    draw_section_name(canvas, (Vec2){column.x, column.y + 16}, name);
    return draw_list(canvas, (Rect){column.x, column.y + 32, column.width, 28}, credits, count,
                     (TextStyle){FACE_BOOK, min_float(23, 27 / canvas->text_size), COLOUR_INK},
                     (TextStyle){FACE_LABEL, 14, COLOUR_FAINT_INK});
}

static void lay_out(ScreenContext *context) { add_back_button(&context->self->menu, 0); }
static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_scrim(context, canvas, 0.6f);
    Canvas card = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, 334});
    Rect body = draw_card(&card, 940, tr(language, "ACKNOWLEDGEMENTS"), COLOUR_UNTINTED);
    text_paragraph(&card, (Rect){body.x, body.y, body.width, 96},
                   tr(language,
                      "Overdue is free software under the MIT licence, © 2026 The Overdue "
                      "contributors. Every model, picture, sound and tune in it is baked from "
                      "source that comes with the game. It stands on the work of these projects."),
                   (TextStyle){FACE_BOOK, 24, COLOUR_INK});

    Rect column = {body.x, body.y + 106, 330, 0};
    draw_section(&card, column, tr(language, "LIBRARIES"), LIBRARIES, COUNT_OF(LIBRARIES));
    column.x += 390;
    column.width = body.width - 390;
    column.y =
        24 + draw_section(&card, column, tr(language, "TYPEFACES"), TYPEFACES, COUNT_OF(TYPEFACES));
    draw_section(&card, column, tr(language, "BUILT AND TESTED WITH"), TOOLS, COUNT_OF(TOOLS));
    draw_buttons(&context->self->menu, canvas, 0, ALIGN_CENTRE);
}

const Screen CREDITS_SCREEN = {lay_out, answer_by_going_back, load_menus, .draw = draw,
                               .name = "credits"};

// The newest first. A release adds its own, in words for players; CHANGELOG.md has the rest.
static const struct {
    const char *name, *news;
} EDITIONS[] = {
    {TR_LATER("SECOND EDITION"),
     TR_LATER(
         "The story grew to eleven levels, and you stamp the log yourself. Drawers open, lamps "
         "light, and ghosts can be slammed. Eight of the crew gave their names, and the night "
         "desk opened.")},
    {TR_LATER("FIRST EDITION · 0.1.0"),
     TR_LATER("Eight levels, a flashlight, a shovel and a cat. The Night shift and the Daily haunt "
              "began.")},
};

static void draw_history(const Canvas *page, Rect body) {
    const Catalogue *language = page->language;
    draw_heading(page, (Vec2){rect_centre(body).x, body.y + 24},
                 tr(language, "Lately in the Shipyard"), 31, body.width, COLOUR_INK);
    // Each has a share of the page that goes by its length.
    size_t letters = 0;
    for (size_t i = 0; i < COUNT_OF(EDITIONS); i++)
        letters += strlen(tr(language, EDITIONS[i].news));
    const float name_height = 44;
    const int names = COUNT_OF(EDITIONS);
    float y = body.y + 62, room = body.height - 90 - name_height * names;
    for (size_t i = 0; i < COUNT_OF(EDITIONS); i++) {
        const char *news = tr(language, EDITIONS[i].news);
        draw_section_name(page, (Vec2){body.x, y + 24}, tr(language, EDITIONS[i].name));
        y += name_height;
        y += text_paragraph(
            page, (Rect){body.x, y, body.width, room * (float)strlen(news) / (float)letters}, news,
            (TextStyle){FACE_HAND, 25, COLOUR_INK, .leading_em = 1.15f});
    }
    text_draw(
        page, (Vec2){rect_centre(body).x, body.y + body.height - 8},
        TR_FILL(language, "Hull {1}, launched {2}", BUILD_STAMP.commit, BUILD_STAMP.date).text,
        (TextStyle){FACE_LABEL, 14, COLOUR_FAINT_INK, ALIGN_CENTRE, .max_width = body.width});
}

static void draw_secret(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    float age_s = screen_age_s(context);
    draw_scrim(context, canvas, 0.7f * ease_out(age_s / 0.3f));
    // The crew dances a hornpipe behind the pages.
    for (int i = 0; i < 6; i++) {
        int row = i / 2;
        float side = i % 2 ? 1 : -1, beat = 4.5f * age_s + (float)row;
        Vec2 at = {MIDDLE.x + side * 556, 150 + 190 * (float)row - 16 * fabsf(sinf(beat))};
        Canvas dancer = canvas_at(canvas, at, 0.22f * side * cosf(beat), ease_overshoot(age_s));
        draw_icon(&dancer, "ui/ghost.png", (Vec2){0, 0}, 116, faded(COLOUR_UNTINTED, 0.9f));
    }

    Canvas page = canvas_arriving(context, canvas, (Vec2){MIDDLE.x - 246, 334});
    Rect body = draw_page(&page, 640);
    draw_heading(&page, (Vec2){rect_centre(body).x, body.y + 24},
                 tr(language, "The True Crew of This Vessel"), 31, body.width, COLOUR_INK);
    float y =
        draw_list(&page, (Rect){body.x, body.y + 68, body.width, 35}, CREW, COUNT_OF(CREW),
                  (TextStyle){FACE_HAND, 24, COLOUR_INK}, (TextStyle){FACE_BOOK, 22, COLOUR_INK});
    text_paragraph(&page, (Rect){body.x, y + 8, body.width, 56},
                   tr(language, "No ghosts were harmed. They were like that when we found them."),
                   (TextStyle){FACE_HAND, 22, COLOUR_FAINT_INK, ALIGN_CENTRE, .leading_em = 1.1f});
    draw_stamp(&page, tr(language, "TELL NO ONE"),
               (Stamp){{10, y + 108}, 24, -0.08f, 320, COLOUR_RED_INK}, age_s - 0.6f);

    page = canvas_arriving(context, canvas, (Vec2){MIDDLE.x + 246, 334});
    draw_history(&page, draw_page(&page, 640));
    draw_hint(context, canvas, TR_LATER("{1} Put the cork back"));
}

const Screen SECRET_SCREEN = {
    .answer = answer_by_going_back, .draw = draw_secret, .guard_s = PAGE_GUARD_S, .name = "secret"};
