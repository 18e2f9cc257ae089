// What mods add: a list on one side of a card, and the map or cover of one on the other. A
// campaign or a packed file leads to a page of its own, which lists its levels in the same way.
#include "ui/error_text.h"
#include "ui/widgets/card_words.h"
#include "ui/widgets/paged_list.h"

#define CARD_CENTRE ((Vec2){MIDDLE.x, 334})
#define MAP ((Rect){630, 170, 440, 220})
#define WORDS ((Rect){630, 404, 440, 116})
#define FOOTNOTE_Y 546.0f

// NULL on the list of everything.
static ModPage *page_of(const ScreenContext *context) {
    return context->self->screen == &MOD_SCREEN ? &context->memory->custom.page : NULL;
}

static CustomList *rows_of(const ScreenContext *context) {
    ModPage *page = page_of(context);
    return page ? &page->list : &context->memory->custom.all;
}

static bool is_locked(const ScreenContext *context, const CustomLevel *level) {
    const ModPage *page = page_of(context);
    return page &&
           custom_page_locks(page, context->progress, (int)(level - page->list.levels.items));
}

static PagedList list_of(const ScreenContext *context) {
    const ModPage *page = page_of(context);
    return (PagedList){{222, 166, 370, 426},
                       6,
                       (int)rows_of(context)->levels.count,
                       page && page->packed_file ? TR_LATER("Remove") : NULL};
}

static void lay_out(ScreenContext *context) { paged_list_lay_out(context, list_of(context)); }

static void enter(ScreenContext *context) { REQUEST(context, REQUEST_LIST_CUSTOM_LEVELS); }

static void enter_page(ScreenContext *context) {
    int reached = custom_page_reached(page_of(context), context->progress);
    paged_list_turn_to(context, list_of(context), reached < list_of(context).count ? reached : 0);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (!paged_list_answer(context, list_of(context), answer)) return;
    if (answer.id == PAGED_LIST_EXTRA) {
        request_question(context,
                         (Question){TR_LATER("Remove this haunt?"),
                                    TR_LATER("You would need its file to play it again. Your "
                                             "stars and best runs are kept."),
                                    TR_LATER("Remove"), TR_LATER("Keep it"), REQUEST_REMOVE_MOD});
        return;
    }
    const CustomLevel *level = &rows_of(context)->levels.items[answer.id];
    if (is_locked(context, level)) {
        REQUEST(context, REQUEST_TELL, .text = TR_LATER("Win the level before it first."));
    } else if (level->has_page) {
        custom_open_page(&context->memory->custom, context->ui->assets, level->path);
        request_open(context, &MOD_SCREEN);
    } else {
        REQUEST(context, REQUEST_PLAY, .text = level->path);
    }
}

// The row in focus or, while a button has it, the page's first. NULL when there are none.
static CustomLevel *shown_level(const ScreenContext *context) {
    const Menu *menu = &context->self->menu;
    int id = menu->items[menu->items[menu->focus].id >= 0 ? menu->focus : 0].id;
    return id >= 0 ? &rows_of(context)->levels.items[id] : NULL;
}

// One level a frame, so that a shelf of large ones does not hold up the menu.
static void update(ScreenContext *context) {
    CustomLevels *custom = &context->memory->custom;
    CustomList *rows = rows_of(context);
    CustomLevel *shown = shown_level(context);
    if (shown && !shown->trouble && shown != custom->mapped) {
        custom_read(custom, rows, context->ui->assets, shown, true);
        return;
    }
    for (const MenuItem *row = context->self->menu.items; shown && row->id >= 0; row++) {
        CustomLevel *level = &rows->levels.items[row->id];
        if (level->is_read || level->trouble) continue;
        custom_read(custom, rows, context->ui->assets, level, false);
        return;
    }
    load_menus(context);
}

static Phrase second_line(const ScreenContext *context, const CustomLevel *level) {
    const Catalogue *language = context->language;
    const ModPage *page = page_of(context);
    if (!page) return level->has_page ? byline(language, level->mod) : phrase_of(level->mod);
    int place = (int)(level - page->list.levels.items);
    Phrase number = TR_FILL(language, "{1} of {2}", phrase_number(language, place + 1).text,
                            phrase_number(language, (int)page->list.levels.count).text);
    if (!custom_level_is_won(level, context->progress) && !is_locked(context, level)) return number;
    return TR_FILL(language, "{1} · {2}", number.text,
                   is_locked(context, level) ? tr(language, "Locked") : tr(language, "Won"));
}

static void draw_row(const ScreenContext *context, const Canvas *canvas, Rect rect,
                     const CustomLevel *level) {
    rect = rect_around(rect_centre(rect), rect.width, 71); // what is written of a taller row
    float x = rect.x + 22, width = rect.width - (level->trouble ? 62.0f : 34);
    Rgba8 ink = level->trouble              ? COLOUR_RED_INK
                : is_locked(context, level) ? COLOUR_FAINT_INK
                                            : COLOUR_INK;
    if (level->trouble) draw_warning(canvas, (Vec2){rect.x + rect.width - 22, rect.y + 26}, 12);
    text_draw(canvas, (Vec2){x, rect.y + 25}, tr(canvas->language, level->title),
              (TextStyle){FACE_BOOK, 26, ink, .max_width = width});
    text_draw(canvas, (Vec2){x, rect.y + 53}, second_line(context, level).text,
              (TextStyle){FACE_LABEL, 14, COLOUR_FAINT_INK, .max_width = width});
}

static void draw_best(const ScreenContext *context, const Canvas *canvas,
                      const CustomLevel *level) {
    const Catalogue *language = canvas->language;
    const Record *record =
        progress_latest_record(context->progress, level->record, context->settings->difficulty);
    for (int star = 0; star < 3; star++) {
        bool earned = record && star < record->stars;
        draw_icon(canvas, earned ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){WORDS.x + 74 + 36 * (float)star, FOOTNOTE_Y}, 38,
                  faded(COLOUR_UNTINTED, earned ? 1 : 0.3f));
    }
    Phrase best = record ? tr_count(language, "{1} point", "{1} points", record->score)
                         : phrase_of(tr(language, "Not yet won"));
    if (record && record->first_edition)
        best = TR_FILL(language, "{1} · {2}", best.text, tr(language, "1st edition"));
    text_draw(canvas, (Vec2){WORDS.x + WORDS.width, FOOTNOTE_Y}, best.text,
              (TextStyle){FACE_LABEL, 18, COLOUR_INK, ALIGN_RIGHT, .max_width = 250});
}

static void draw_details(const ScreenContext *context, const Canvas *canvas,
                         const CustomLevel *level) {
    const Catalogue *language = canvas->language;
    if (level->trouble) {
        draw_stamp(canvas, tr(language, "DAMAGED"),
                   (Stamp){{rect_centre(MAP).x, MAP.y + 64}, 34, -0.12f, 320, COLOUR_RED_INK}, 1);
        text_paragraph(canvas, (Rect){MAP.x, MAP.y + 140, MAP.width, 270},
                       error_text(language, level->trouble).text,
                       (TextStyle){FACE_LABEL, 17, COLOUR_INK, .leading_em = 1.4f});
        return;
    }
    draw_slip(canvas, rect_inset(MAP, -8), (Rgba8){236, 222, 196, 255});
    if (level != context->memory->custom.mapped) return;
    // A locked level's map would give it away.
    const ModPage *page = page_of(context);
    bool locked = is_locked(context, level);
    Card cover = card_of_picture(context->ui->assets, locked ? page->manifest.cover : level->cover);
    float share = context->memory->custom.map_share;
    if (cover.picture || locked)
        card_draw(&cover, canvas, MAP);
    else
        canvas_texture_part(canvas, &context->memory->custom.map.texture,
                            rect_around((Vec2){0.5f, 0.5f}, share, share), MAP, COLOUR_UNTINTED);
    bool is_campaign = level->level_count > 1;
    text_paragraph(
        canvas, WORDS,
        is_campaign ? tr_count(language, "{1} level", "{1} levels", level->level_count).text
        : locked    ? tr(language, "Win the level before it first.")
                    : tr(language, level->subtitle),
        (TextStyle){FACE_HAND, 25, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.1f, .middle = true});
    if (!is_campaign && !locked) draw_best(context, canvas, level);
}

static void draw_empty(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_icon(canvas, "ui/ghost.png", (Vec2){316, 330}, 190, COLOUR_UNTINTED);
    TextStyle hand = {FACE_HAND, 25, COLOUR_INK, .leading_em = 1.1f, .middle = true};
    TextStyle typed = {FACE_LABEL, 17, COLOUR_BLUE_INK, .max_width = 630};
    const float x = 430, width = 640;
    if (context->in_browser) {
        hand.size = 34;
        text_paragraph(canvas, (Rect){x, 166, width, 400},
                       tr(language, "This shelf is for other people's levels. When a friend sends "
                                    "you one as an .ovl file, choose Open a file on the title "
                                    "screen, or drop it on this page. It will stay here."),
                       hand);
        return;
    }
    const char *folder = assets_search_path(context->ui->assets)->installed_folder;
    text_paragraph(canvas, (Rect){x, 166, width, 96},
                   tr(language,
                      "This shelf is for other people's levels, and your own. To add a mod, put "
                      "its folder in:"),
                   hand);
    text_draw(canvas, (Vec2){x + 10, 284}, folder ? folder : "~/.local/share/overdue/mods", typed);
    text_paragraph(
        canvas, (Rect){x, 320, width, 96},
        tr(language, "To build a haunted house yourself, with the Tiled map editor, begin with:"),
        hand);
    text_draw(canvas, (Vec2){x + 10, 438}, "overdue new my-haunt", typed);
    text_paragraph(canvas, (Rect){x, 474, width, 96},
                   tr(language, "A level or a replay can also be dropped on this window."), hand);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Menu *menu = &context->self->menu;
    const ModPage *page = page_of(context);
    Card cover = card_of_picture(context->ui->assets, page ? page->manifest.cover : NULL);
    if (cover.picture) {
        card_draw(&cover, canvas, canvas->window);
        canvas_fill(canvas, canvas->window, faded(COLOUR_NIGHT, 0.6f));
    } else {
        draw_scrim(context, canvas, 0.72f);
    }
    Canvas card = canvas_arriving(context, canvas, CARD_CENTRE);
    draw_card(&card, 960, page ? page->manifest.title : tr(canvas->language, "SPECIAL COLLECTIONS"),
              COLOUR_UNTINTED);
    Canvas sheet = canvas_at(&card, vec2_scale(CARD_CENTRE, -1), 0, 1);
    int rows = 0;
    for (; menu->items[rows].id >= 0; rows++) {
        paged_list_draw_row_backing(menu, &sheet, rows);
        draw_row(context, &sheet, menu->items[rows].rect,
                 &rows_of(context)->levels.items[menu->items[rows].id]);
    }
    const CustomLevel *shown = shown_level(context);
    if (shown)
        draw_details(context, &sheet, shown);
    else
        draw_empty(context, &sheet);
    if (page)
        text_draw(&sheet, (Vec2){253, 125}, byline(canvas->language, page->manifest.author).text,
                  (TextStyle){FACE_LABEL, 14, COLOUR_FAINT_INK, .max_width = 600});
    if (paged_list_page_count(context, list_of(context)) > 1)
        text_draw(&sheet, (Vec2){MAP.x + MAP.width, 98},
                  paged_list_page_number(context, list_of(context)).text,
                  (TextStyle){FACE_STAMP, 14, COLOUR_RED_INK, ALIGN_RIGHT, .max_width = 150});
    draw_buttons(menu, canvas, rows, ALIGN_CENTRE);
}

const Screen CUSTOM_SCREEN = {lay_out,      answer,         update,
                              .draw = draw, .enter = enter, .name = "custom"};
const Screen MOD_SCREEN = {lay_out,      answer, update, .draw = draw, .enter = enter_page,
                           .name = "mod"};
