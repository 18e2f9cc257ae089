// The levels that mods add: a list on one side of a card, and the plan of one on the other.
#include "ui/error_text.h"
#include "ui/widgets/paged_list.h"

#define CARD_CENTRE ((Vec2){MIDDLE.x, 334})
#define PLAN ((Rect){630, 170, 440, 220})
#define WORDS ((Rect){630, 404, 440, 116})
#define FOOTNOTE_Y 546.0f

static PagedList list_of(const App *app) {
    return (PagedList){{222, 166, 370, 426}, 6, (int)app->custom.levels.count};
}

static void lay_out(App *app) { paged_list_lay_out(app, list_of(app)); }

static void enter(App *app) { custom_list(&app->custom, app->desc.search, app->desc.data_folder); }

static void answer(App *app, MenuAnswer answer) {
    if (paged_list_answer(app, list_of(app), answer))
        app_start_level(app, app->custom.levels.items[answer.id].path);
}

// The row in focus or, while a button has it, the page's first. NULL when there are none.
static CustomLevel *shown_level(const App *app) {
    const Menu *menu = &app->visit.menu;
    int id = menu->items[menu->items[menu->focus].id >= 0 ? menu->focus : 0].id;
    return id >= 0 ? &app->custom.levels.items[id] : NULL;
}

// One level a frame, so that a shelf of large ones does not hold up the menu.
static void update(App *app) {
    CustomLevel *shown = shown_level(app);
    if (shown && !shown->trouble && shown != app->custom.planned) {
        custom_read(&app->custom, app->desc.search, shown, true);
        return;
    }
    for (const MenuItem *row = app->visit.menu.items; shown && row->id >= 0; row++) {
        if (app->custom.levels.items[row->id].is_read) continue;
        custom_read(&app->custom, app->desc.search, &app->custom.levels.items[row->id], false);
        return;
    }
    backdrop_load_step(app);
}

static void draw_row(const Canvas *canvas, Rect rect, const CustomLevel *level) {
    rect = rect_around(rect_centre(rect), rect.width, 71); // what is written of a taller row
    float x = rect.x + 22, width = rect.width - (level->trouble ? 62.0f : 34);
    if (level->trouble) draw_warning(canvas, (Vec2){rect.x + rect.width - 22, rect.y + 26}, 12);
    text_draw(canvas, (Vec2){x, rect.y + 25}, tr(level->title),
              (TextStyle){FACE_BOOK, 26, level->trouble ? COLOUR_RED_INK : COLOUR_INK,
                          .max_width = width});
    text_draw(canvas, (Vec2){x, rect.y + 53}, level->mod,
              (TextStyle){FACE_LABEL, 14, COLOUR_FAINT_INK, .max_width = width});
}

static void draw_best(const App *app, const Canvas *canvas, const CustomLevel *level) {
    const Record *record = progress_record(&app->progress, level->record, app->settings.difficulty);
    for (int star = 0; star < 3; star++) {
        bool earned = record && star < record->stars;
        draw_icon(canvas, earned ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){WORDS.x + 74 + 36 * (float)star, FOOTNOTE_Y}, 38,
                  faded(COLOUR_UNTINTED, earned ? 1 : 0.3f));
    }
    text_draw(canvas, (Vec2){WORDS.x + WORDS.width, FOOTNOTE_Y},
              record ? tr_count("{1} point", "{1} points", record->score).text : tr("Not yet won"),
              (TextStyle){FACE_LABEL, 18, COLOUR_INK, ALIGN_RIGHT, .max_width = 250});
}

static void draw_details(const App *app, const Canvas *canvas, const CustomLevel *level) {
    if (level->trouble) {
        draw_stamp(canvas, tr("DAMAGED"),
                   (Stamp){{rect_centre(PLAN).x, PLAN.y + 64}, 34, -0.12f, 320, COLOUR_RED_INK}, 1);
        text_paragraph(canvas, (Rect){PLAN.x, PLAN.y + 140, PLAN.width, 270},
                       error_text(level->trouble).text,
                       (TextStyle){FACE_LABEL, 17, COLOUR_INK, .leading_em = 1.4f});
        return;
    }
    draw_slip(canvas, rect_inset(PLAN, -8), (Rgba8){236, 222, 196, 255});
    if (level != app->custom.planned) return;
    float share = app->custom.plan_share;
    canvas_texture_part(canvas, &app->custom.map.texture,
                        rect_around((Vec2){0.5f, 0.5f}, share, share), PLAN, COLOUR_UNTINTED);
    text_paragraph(
        canvas, WORDS, tr(level->subtitle),
        (TextStyle){FACE_HAND, 25, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.1f, .middle = true});
    draw_best(app, canvas, level);
}

static void draw_empty(const App *app, const Canvas *canvas) {
    draw_icon(canvas, "ui/ghost.png", (Vec2){316, 330}, 190, COLOUR_UNTINTED);
    TextStyle hand = {FACE_HAND, 25, COLOUR_INK, .leading_em = 1.1f, .middle = true};
    TextStyle typed = {FACE_LABEL, 17, COLOUR_BLUE_INK, .max_width = 630};
    const float x = 430, width = 640;
    text_paragraph(canvas, (Rect){x, 166, width, 96},
                   tr("This shelf is for other people's levels, and your own. To add a mod, put "
                      "its folder in:"),
                   hand);
    text_draw(canvas, (Vec2){x + 10, 284},
              app->custom.folder ? app->custom.folder : "~/.local/share/overdue/mods", typed);
    text_paragraph(canvas, (Rect){x, 320, width, 96},
                   tr("To build a haunted house yourself, with the Tiled map editor, begin with:"),
                   hand);
    text_draw(canvas, (Vec2){x + 10, 438}, "overdue new my-haunt", typed);
    text_paragraph(canvas, (Rect){x, 474, width, 96},
                   tr("A level or a replay can also be dropped on this window."), hand);
}

static void draw(App *app, const Canvas *canvas) {
    const Menu *menu = &app->visit.menu;
    draw_scrim(app, canvas, 0.72f);
    Canvas card = canvas_arriving(app, canvas, CARD_CENTRE);
    draw_card(&card, 960, tr("SPECIAL COLLECTIONS"), COLOUR_UNTINTED);
    Canvas sheet = canvas_at(&card, vec2_scale(CARD_CENTRE, -1), 0, 1);
    int rows = 0;
    for (; menu->items[rows].id >= 0; rows++) {
        paged_list_draw_row_backing(menu, &sheet, rows);
        draw_row(&sheet, menu->items[rows].rect, &app->custom.levels.items[menu->items[rows].id]);
    }
    const CustomLevel *shown = shown_level(app);
    if (shown)
        draw_details(app, &sheet, shown);
    else
        draw_empty(app, &sheet);
    if (paged_list_page_count(app, list_of(app)) > 1)
        text_draw(&sheet, (Vec2){PLAN.x + PLAN.width, 98},
                  paged_list_page_number(app, list_of(app)).text,
                  (TextStyle){FACE_STAMP, 14, COLOUR_RED_INK, ALIGN_RIGHT, .max_width = 150});
    draw_buttons(menu, canvas, rows, ALIGN_CENTRE);
}

const Screen CUSTOM_SCREEN = {lay_out, answer, update, .draw = draw, .enter = enter};
