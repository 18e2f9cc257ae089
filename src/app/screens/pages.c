// A page of the log as it is found, and the journal that keeps them.
#include "app/screens/widgets.h"

#define PAGE_HEIGHT 640.0f
#define PAGE_Y 334.0f

static void draw_log_page(const Canvas *canvas, const JournalPage *page) {
    Rect body = draw_page(canvas, PAGE_HEIGHT);
    float middle = rect_centre(body).x, top = body.y + 66;
    const char *title = page->title[0] ? tr(page->title) : tr("A torn page");
    draw_heading(canvas, (Vec2){middle, body.y + 24}, title, 31, body.width, COLOUR_INK);
    if (page->sketch &&
        canvas_image(canvas, page->sketch, (Rect){middle - 150, top, 300, 225}, COLOUR_UNTINTED))
        top += 228;
    text_paragraph(
        canvas, (Rect){body.x, top, body.width, body.y + body.height - top}, tr(page->text),
        (TextStyle){FACE_HAND, 27, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.16f, .middle = true});
}

static void enter_clue(App *app) { soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0); }

static void close_with_journal_key(App *app) {
    if (input_pressed(&app->input, ACTION_JOURNAL)) app_back(app);
}

static void draw_clue(App *app, const Canvas *canvas) {
    draw_veil(app, canvas, 0.62f * ease_out(app_age_s(app) / 0.3f));
    Canvas page = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, PAGE_Y});
    draw_log_page(&page, &app->journal.pages[app->journal.open_at]);
    draw_hint(app, canvas, TR_LATER("{1} Put it in the journal"));
}

const Screen CLUE_SCREEN = {enter_clue, answer_by_going_back, close_with_journal_key,
                            .draw = draw_clue, .interrupts = true};

enum { CLOSE = -1, VISIBLE_ROWS = 13 };
#define ROW_HEIGHT 37.0f
#define CONTENTS_X (MIDDLE.x - 236)
#define FIRST_ROW_Y 124.0f

// Scrolls the contents, by `Visit.step` rows, just enough to show the open page's line.
static void lay_out_contents(App *app) {
    const Journal *journal = &app->journal;
    Visit *visit = &app->visit;
    visit->step = clamp_int(visit->step, journal->open_at - VISIBLE_ROWS + 1, journal->open_at);
    visit->menu.count = 0;
    for (int i = 0; i < journal->count; i++) {
        int row = i - visit->step;
        bool scrolled_out = row < 0 || row >= VISIBLE_ROWS;
        // Lines that are out of sight are squeezed in, to keep their order with the button below.
        float y = FIRST_ROW_Y + ROW_HEIGHT * (float)min_int(row, VISIBLE_ROWS - 1) +
                  (float)max_int(row - VISIBLE_ROWS + 1, 0) * 1.5f;
        menu_add(&visit->menu, (MenuItem){i,
                                          journal->pages[i].title,
                                          {CONTENTS_X - 176, y, 374, ROW_HEIGHT},
                                          .adjustable = true,
                                          .scrolled_out = scrolled_out});
    }
    add_button_row(&visit->menu, &(Choice){CLOSE, TR_LATER("Close")}, 1);
}

static void open_at(App *app, int page) {
    if (page != app->journal.open_at) soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    app->journal.open_at = app->visit.menu.focus = page;
    lay_out_contents(app);
}

static void enter_journal(App *app) {
    soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    open_at(app, app->journal.open_at);
}

static void answer_journal(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_BACK || answer.id == CLOSE)
        answer_by_going_back(app, answer);
    else
        open_at(app, clamp_int(answer.id + answer.step, 0, app->journal.count - 1));
}

static void draw_more_arrow(const Canvas *canvas, float y, float turn_rad) {
    Canvas arrow = canvas_at(canvas, (Vec2){CONTENTS_X + 8, y}, turn_rad, 1);
    canvas_polygon(&arrow, (Vec2[]){{-7, -3}, {7, -3}, {0, 4}}, 3, COLOUR_FAINT_INK);
}

static void draw_contents(const App *app, const Canvas *canvas) {
    const Menu *menu = &app->visit.menu;
    draw_heading(canvas, (Vec2){CONTENTS_X + 8, 73}, tr("The Log of the Marginalia"), 31, 370,
                 COLOUR_INK);
    for (int i = 0; i < app->journal.count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->scrolled_out) continue;
        if (i == menu->focus) draw_focus_on_paper(canvas, item->rect);
        float y = rect_centre(item->rect).y;
        Rgba8 ink = i == app->journal.open_at ? COLOUR_RED_INK : COLOUR_INK;
        float width = text_draw(canvas, (Vec2){item->rect.x + 22, y},
                                item->label[0] ? tr(item->label) : tr("A torn page"),
                                (TextStyle){FACE_BOOK, 23, ink, .max_width = 296});
        float right = item->rect.x + item->rect.width - 12;
        draw_leader(canvas, item->rect.x + 28 + width, right - 28, y + 7);
        text_draw(canvas, (Vec2){right, y + 1}, phrase_number(i + 1).text,
                  (TextStyle){FACE_LABEL, 15, ink, ALIGN_RIGHT});
    }
    if (app->visit.step > 0) draw_more_arrow(canvas, FIRST_ROW_Y - 7, PI);
    if (app->visit.step + VISIBLE_ROWS < app->journal.count)
        draw_more_arrow(canvas, FIRST_ROW_Y + VISIBLE_ROWS * ROW_HEIGHT + 10, 0);
}

static void draw_journal(App *app, const Canvas *canvas) {
    draw_veil(app, canvas, 0.66f);
    Canvas book = canvas_arriving(app, canvas, (Vec2){0, 0});
    // Turned over, so that its torn edge meets the other page's in the middle.
    Canvas left = canvas_at(&book, (Vec2){CONTENTS_X, PAGE_Y}, PI, 1);
    draw_page(&left, PAGE_HEIGHT);
    draw_contents(app, &book);

    Canvas right = canvas_at(&book, (Vec2){CANVAS_WIDTH - CONTENTS_X, PAGE_Y}, 0, 1);
    static const JournalPage NO_PAGES = {
        TR_LATER("No pages yet"),
        TR_LATER("The log came apart when it fell through the slot. Its pages are lying about, and "
                 "those you find are kept here."),
        "sketches/ledger.png"};
    const Journal *journal = &app->journal;
    draw_log_page(&right, journal->count > 0 ? &journal->pages[journal->open_at] : &NO_PAGES);
    draw_buttons(&app->visit.menu, canvas, journal->count, ALIGN_CENTRE);
}

const Screen JOURNAL_SCREEN = {enter_journal, answer_journal, close_with_journal_key,
                               .draw = draw_journal};
