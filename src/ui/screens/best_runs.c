// The register of best runs, from which each can be watched.
#include <stdlib.h>
#include <string.h>

#include "ui/widgets/paged_list.h"

enum { EXPORT = PAGED_LIST_EXTRA };
#define CARD_CENTRE ((Vec2){MIDDLE.x, 334})

// The story's levels in their order, and then all others from the newest.
static int in_register_order(const void *left, const void *right) {
    const Record *a = *(const Record *const *)left, *b = *(const Record *const *)right;
    unsigned chapter_a = (unsigned)campaign_index(a->level),
             chapter_b = (unsigned)campaign_index(b->level);
    if (chapter_a != chapter_b) return chapter_a < chapter_b ? -1 : 1;
    if (chapter_a >= CAMPAIGN_LENGTH && a->won_min != b->won_min) return b->won_min - a->won_min;
    return (a > b) - (a < b);
}

static const Record *record_at(const Progress *progress, int place) {
    Arena scratch = {0};
    const Record **sorted = ARENA_NEW(&scratch, const Record *, progress->records.count);
    for (uint32_t i = 0; i < progress->records.count; i++) sorted[i] = &progress->records.items[i];
    qsort((void *)sorted, progress->records.count, sizeof(const Record *), in_register_order);
    const Record *record = sorted[place];
    arena_free(&scratch);
    return record;
}

static PagedList list_of(const ScreenContext *context) {
    // The page has a button of its own.
    bool exports = !context->in_browser && context->keeps_progress;
    return (PagedList){{226, 190, 846, 384},
                       8,
                       (int)context->progress->records.count,
                       exports ? TR_LATER("Export progress") : NULL};
}

static void lay_out(ScreenContext *context) { paged_list_lay_out(context, list_of(context)); }

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (!paged_list_answer(context, list_of(context), answer)) return;
    if (answer.id == EXPORT)
        REQUEST(context, REQUEST_EXPORT);
    else
        REQUEST(
            context, REQUEST_WATCH,
            (int32_t)(record_at(context->progress, answer.id) - context->progress->records.items));
}

static Phrase level_title(const Catalogue *language, const Record *record) {
    const char *date = "daily-";
    if (strncmp(record->level, date, strlen(date)) == 0)
        return TR_FILL(language, "Daily haunt · {1}", record->level + strlen(date));
    return phrase_of(record->title[0] ? tr(language, record->title) : record->level);
}

static Phrase row_title(const Catalogue *language, const Record *record) {
    Phrase title = level_title(language, record);
    if (!record->first_edition) return title;
    return TR_FILL(language, "{1} · {2}", title.text, tr(language, "1st edition"));
}

// A row for touch is tall enough for its difficulty to go under a larger title.
static void draw_row(const Canvas *canvas, Rect rect, const Record *record, bool for_touch) {
    const Catalogue *language = canvas->language;
    float x = rect.x + 22, y = rect_centre(rect).y, right = rect.x + rect.width - 16;
    const char *difficulty = tr(language, difficulty_title(record->difficulty));
    if (for_touch) {
        text_draw(canvas, (Vec2){x, y - 16}, row_title(language, record).text,
                  (TextStyle){FACE_BOOK, 36, COLOUR_INK, .max_width = 490});
        text_draw(canvas, (Vec2){x, y + 24}, difficulty,
                  (TextStyle){FACE_HAND, 26, COLOUR_FAINT_INK, .max_width = 490});
    } else {
        float width = text_draw(canvas, (Vec2){x, y}, row_title(language, record).text,
                                (TextStyle){FACE_BOOK, 27, COLOUR_INK, .max_width = 350});
        draw_leader(canvas, x + 8 + width, right - 446, y + 8);
        text_draw(canvas, (Vec2){right - 436, y + 1}, difficulty,
                  (TextStyle){FACE_HAND, 22, COLOUR_FAINT_INK, .max_width = 124});
    }
    for (int star = 0; star < 3; star++)
        draw_icon(canvas, star < record->stars ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){right - 286 + 30 * (float)star, y}, 32,
                  faded(COLOUR_UNTINTED, star < record->stars ? 1 : 0.3f));
    TextStyle figure = {FACE_LABEL, for_touch ? 24 : 19, COLOUR_INK, ALIGN_RIGHT, .max_width = 104};
    text_draw(canvas, (Vec2){right - 96, y + 1}, phrase_number(language, record->score).text,
              figure);
    figure.max_width = 84;
    text_draw(canvas, (Vec2){right, y + 1}, phrase_clock(record->ticks / TICKS_PER_S).text, figure);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const Menu *menu = &context->self->menu;
    draw_scrim(context, canvas, 0.72f);
    Canvas card = canvas_arriving(context, canvas, CARD_CENTRE);
    Rect body = draw_card(&card, 960, tr(language, "REGISTER OF BEST RUNS"), COLOUR_UNTINTED);
    Canvas sheet = canvas_at(&card, vec2_scale(CARD_CENTRE, -1), 0, 1);
    int rows = 0;
    for (; menu->items[rows].id >= 0; rows++) {
        paged_list_draw_row_backing(menu, &sheet, rows);
        draw_row(&sheet, menu->items[rows].rect, record_at(context->progress, menu->items[rows].id),
                 menu->for_touch);
    }
    if (rows == 0) {
        draw_icon(&card, "ui/hourglass.png", (Vec2){0, body.y + 110}, 150, COLOUR_UNTINTED);
        text_paragraph(&card, (Rect){-320, body.y + 210, 640, 170},
                       tr(language,
                          "Nothing is entered yet. Your best run of each level is kept here to "
                          "watch, and walks beside you when you play that level again."),
                       (TextStyle){FACE_HAND, 29, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.15f});
    } else {
        text_draw(&card, (Vec2){body.x, body.y + 10}, tr(language, "Choose a run to watch it."),
                  (TextStyle){FACE_HAND, 21, COLOUR_FAINT_INK, .max_width = 600});
        text_draw(&card, (Vec2){body.x + body.width, body.y + 10},
                  paged_list_page_number(context, list_of(context)).text,
                  (TextStyle){FACE_STAMP, 15, COLOUR_RED_INK, ALIGN_RIGHT, .max_width = 150});
    }
    draw_buttons(menu, canvas, rows, ALIGN_CENTRE);
}

const Screen BEST_RUNS_SCREEN = {lay_out, answer, load_menus, .draw = draw, .name = "best-runs"};
