// A page of the log as it is found, and the journal that keeps them.
#include "ui/text/pagination.h"
#include "ui/widgets/widgets.h"

#define PAGE_HEIGHT 640.0f
#define PAGE_Y 334.0f
#define HEADING_HEIGHT 66.0f
#define SKETCH_HEIGHT 228.0f

static const JournalPage *open_page(const Journal *journal) {
    static const JournalPage NO_PAGES = {
        TR_LATER("No pages yet"),
        TR_LATER("The log came apart when it fell through the slot. Its pages are lying about, and "
                 "those you find are kept here."),
        "sketches/ledger.png"};
    return journal->count > 0 ? &journal->pages[journal->open_at] : &NO_PAGES;
}

// Only the first leaf has the sketch.
static Rect text_box(const App *app, int leaf) {
    const char *sketch = open_page(&app->journal)->sketch;
    bool sketched = leaf == 0 && sketch && assets_image(app->assets, sketch);
    float above = HEADING_HEIGHT + (sketched ? SKETCH_HEIGHT : 0);
    Rect body = page_body(PAGE_HEIGHT);
    return (Rect){body.x, body.y + above, body.width, body.height - above};
}

static TextPage open_leaf(const App *app) {
    PageRoom room = {text_box(app, 0).width, text_box(app, 0).height, text_box(app, 1).height,
                     app->settings.comfort.text_size};
    return text_paginate(app->ui.fonts, tr(open_page(&app->journal)->text), room, app->journal.leaf);
}

// False when the page has no more leaves that way.
static bool turn_leaf(App *app, int step) {
    int leaf = app->journal.leaf + step;
    if (step == 0 || leaf < 0 || leaf >= open_leaf(app).count) return false;
    app->journal.leaf = leaf;
    soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    return true;
}

// Gives true if there is more of the page to read.
static bool draw_open_page(const App *app, const Canvas *canvas) {
    const JournalPage *page = open_page(&app->journal);
    int index = app->journal.leaf;
    Rect body = draw_page(canvas, PAGE_HEIGHT);
    float middle = rect_centre(body).x;
    const char *title = page->title[0] ? tr(page->title) : tr("A torn page");
    draw_heading(canvas, (Vec2){middle, body.y + 24}, title, 31, body.width, COLOUR_INK);
    if (page->sketch && index == 0)
        canvas_image(canvas, page->sketch, (Rect){middle - 150, body.y + HEADING_HEIGHT, 300, 225},
                     COLOUR_UNTINTED);
    TextPage leaf = open_leaf(app);
    text_paragraph(canvas, text_box(app, index), leaf.text, leaf.style);
    if (leaf.count == 1) return false;

    Vec2 foot = {middle, body.y + body.height + 2};
    text_draw(
        canvas, foot,
        TR_FILL("{1} of {2}", phrase_number(index + 1).text, phrase_number(leaf.count).text).text,
        (TextStyle){FACE_STAMP, 15, COLOUR_RED_INK, ALIGN_CENTRE, .max_width = 90});
    bool has_more = index + 1 < leaf.count;
    if (index > 0)
        draw_keycap(canvas, (Vec2){foot.x - 66, foot.y}, app_key(app, ACTION_MENU_LEFT), 22);
    if (has_more)
        draw_keycap(canvas, (Vec2){foot.x + 66, foot.y}, app_key(app, ACTION_MENU_RIGHT), 22);
    return has_more;
}

static void enter_clue(App *app) { soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0); }

static void answer_clue(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || !turn_leaf(app, 1)) answer_by_going_back(app, answer);
}

static void close_with_journal_key(App *app) {
    if (input_pressed(&app->input, ACTION_JOURNAL)) app_back(app);
}

static void update_clue(App *app) {
    turn_leaf(app, input_pressed(&app->input, ACTION_MENU_RIGHT) -
                       input_pressed(&app->input, ACTION_MENU_LEFT));
    close_with_journal_key(app);
}

static void draw_clue(App *app, const Canvas *canvas) {
    draw_scrim(app, canvas, 0.62f * ease_out(app_age_s(app) / 0.3f));
    Canvas page = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, PAGE_Y});
    bool has_more = draw_open_page(app, &page);
    draw_hint(app, canvas,
              has_more ? TR_LATER("{1} Read on") : TR_LATER("{1} Put it in the journal"));
}

const Screen CLUE_SCREEN = {.answer = answer_clue,
                            .update = update_clue,
                            .draw = draw_clue,
                            .enter = enter_clue,
                            .guard_s = PAGE_GUARD_S};

enum { CLOSE = -1, MAP = -2 };
#define CONTENTS_X (MIDDLE.x - 236)
#define FIRST_ROW_Y 124.0f
#define CONTENTS_HEIGHT 481.0f

static float row_height(const Menu *menu) { return menu_target_size(menu, 37); }
static int visible_rows(const Menu *menu) { return (int)(CONTENTS_HEIGHT / row_height(menu)); }

// Scrolls the contents, by `ScreenState.step` rows, just enough to show the open page's line.
static void lay_out_contents(App *app) {
    const Journal *journal = &app->journal;
    ScreenState *visit = &app->visit;
    int visible = visible_rows(&visit->menu);
    float height = row_height(&visit->menu);
    visit->step = clamp_int(visit->step, journal->open_at - visible + 1, journal->open_at);
    for (int i = 0; i < journal->count; i++) {
        int row = i - visit->step;
        bool scrolled_out = row < 0 || row >= visible;
        // Lines that are out of sight are squeezed in, to keep their order with the button below.
        float y = FIRST_ROW_Y + height * (float)min_int(row, visible - 1) +
                  (float)max_int(row - visible + 1, 0) * 1.5f;
        menu_add(&visit->menu, (MenuItem){i,
                                          journal->pages[i].title,
                                          {CONTENTS_X - 176, y, 374, height},
                                          .adjustable = true,
                                          .scrolled_out = scrolled_out});
    }
    static const Choice CHOICES[] = {{MAP, TR_LATER("Map")}, {CLOSE, TR_LATER("Close")}};
    add_button_row(&visit->menu, CHOICES, COUNT_OF(CHOICES));
}

static void open_at(App *app, int page) {
    if (page != app->journal.open_at) {
        soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
        app->journal.leaf = 0;
    }
    app->journal.open_at = app->visit.menu.focus = page;
    app_lay_out(app);
}

static void enter_journal(App *app) {
    soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    app->lessons_learnt |= 1u << LESSON_JOURNAL;
    app->journal.leaf = 0;
    app->visit.menu.focus = app->journal.open_at;
}

static void turn_to_map(App *app) {
    app_back(app);
    app_open(app, &MAP_SCREEN);
}

static void update_journal(App *app) {
    if (input_pressed(&app->input, ACTION_MAP))
        turn_to_map(app);
    else
        close_with_journal_key(app);
}

static void answer_journal(App *app, MenuAnswer answer) {
    Journal *journal = &app->journal;
    if (answer.verb == MENU_BACK || answer.id == CLOSE) {
        answer_by_going_back(app, answer);
    } else if (answer.id == MAP) {
        if (answer.verb == MENU_CHOSEN) turn_to_map(app);
    } else if (answer.verb == MENU_CHOSEN && answer.id == journal->open_at) {
        // The mouse has no other way through a long page, so this one goes round.
        if (!turn_leaf(app, 1)) turn_leaf(app, -journal->leaf);
    } else if (!turn_leaf(app, answer.step)) {
        open_at(app, clamp_int(answer.id + answer.step, 0, journal->count - 1));
    }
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
        if (i + 1 < app->journal.count && !item[1].scrolled_out)
            draw_row_rule(menu, canvas, item->rect);
        float y = rect_centre(item->rect).y;
        Rgba8 ink = i == app->journal.open_at ? COLOUR_RED_INK : COLOUR_INK;
        float width =
            text_draw(canvas, (Vec2){item->rect.x + 22, y},
                      item->label[0] ? tr(item->label) : tr("A torn page"),
                      (TextStyle){FACE_BOOK, menu->for_touch ? 30 : 23, ink, .max_width = 296});
        float right = item->rect.x + item->rect.width - 12;
        draw_leader(canvas, item->rect.x + 28 + width, right - 28, y + 7);
        text_draw(canvas, (Vec2){right, y + 1}, phrase_number(i + 1).text,
                  (TextStyle){FACE_LABEL, 15, ink, ALIGN_RIGHT});
    }
    if (app->visit.step > 0) draw_more_arrow(canvas, FIRST_ROW_Y - 7, PI);
    if (app->visit.step + visible_rows(menu) < app->journal.count)
        draw_more_arrow(canvas, FIRST_ROW_Y + CONTENTS_HEIGHT + 10, 0);
}

static void draw_journal(App *app, const Canvas *canvas) {
    draw_scrim(app, canvas, 0.66f);
    Canvas book = canvas_arriving(app, canvas, (Vec2){0, 0});
    // Turned over, so that its torn edge meets the other page's in the middle.
    Canvas left = canvas_at(&book, (Vec2){CONTENTS_X, PAGE_Y}, PI, 1);
    draw_page(&left, PAGE_HEIGHT);
    draw_contents(app, &book);

    Canvas right = canvas_at(&book, (Vec2){CANVAS_WIDTH - CONTENTS_X, PAGE_Y}, 0, 1);
    draw_open_page(app, &right);
    draw_buttons(&app->visit.menu, canvas, app->journal.count, ALIGN_CENTRE);
}

const Screen JOURNAL_SCREEN = {lay_out_contents, answer_journal, update_journal,
                               .draw = draw_journal, .enter = enter_journal};
