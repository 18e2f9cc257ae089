// A page of the log as it is found, and the journal that keeps them.
#include "ui/hunt/page_directions.h"
#include "ui/models/open_questions.h"
#include "ui/screens/journal/spread.h"
#include "ui/text/pagination.h"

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

static const Directions *open_directions(const ScreenContext *context) {
    return page_directions(open_page(&context->memory->journal), context->run.level,
                           context->run.now);
}

// Only the first leaf has the sketch and the directions.
static Rect text_box(const ScreenContext *context, int leaf) {
    const char *sketch = open_page(&context->memory->journal)->sketch;
    bool sketched = leaf == 0 && (open_directions(context) ||
                                  (sketch && assets_image(context->ui->assets, sketch)));
    float above = HEADING_HEIGHT + (sketched ? SKETCH_HEIGHT : 0);
    Rect body = page_body(PAGE_HEIGHT);
    return (Rect){body.x, body.y + above, body.width, body.height - above};
}

static TextPage open_leaf(const ScreenContext *context) {
    PageRoom room = {text_box(context, 0).width, text_box(context, 0).height,
                     text_box(context, 1).height, context->settings->comfort.text_size};
    return text_paginate(context->ui->fonts,
                         tr(context->language, open_page(&context->memory->journal)->text), room,
                         context->memory->journal.leaf);
}

// False when the page has no more leaves that way.
static bool turn_leaf(ScreenContext *context, int step) {
    int leaf = context->memory->journal.leaf + step;
    if (step == 0 || leaf < 0 || leaf >= open_leaf(context).count) return false;
    context->memory->journal.leaf = leaf;
    request_sound(context, UI_SOUND_PAGE);
    return true;
}

// Gives true if there is more of the page to read.
static bool draw_open_page(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const JournalPage *page = open_page(&context->memory->journal);
    int index = context->memory->journal.leaf;
    Rect body = draw_page(canvas, PAGE_HEIGHT);
    float middle = rect_centre(body).x;
    const char *title = page->title[0] ? tr(language, page->title) : tr(language, "A torn page");
    draw_heading(canvas, (Vec2){middle, body.y + 24}, title, 31, body.width, COLOUR_INK);
    const Directions *directions = open_directions(context);
    if (directions && index == 0)
        page_directions_draw(canvas,
                             (Rect){body.x, body.y + HEADING_HEIGHT, body.width, SKETCH_HEIGHT},
                             page, context->run.level, directions);
    else if (page->sketch && index == 0)
        canvas_image_within(canvas, page->sketch,
                            (Rect){middle - 150, body.y + HEADING_HEIGHT, 300, 225});
    TextPage leaf = open_leaf(context);
    text_paragraph(canvas, text_box(context, index), leaf.text, leaf.style);
    if (leaf.count == 1) return false;

    Vec2 foot = {middle, body.y + body.height + 2};
    text_draw(canvas, foot,
              TR_FILL(language, "{1} of {2}", phrase_number(language, index + 1).text,
                      phrase_number(language, leaf.count).text)
                  .text,
              (TextStyle){FACE_STAMP, 15, COLOUR_RED_INK, ALIGN_CENTRE, .max_width = 90});
    bool has_more = index + 1 < leaf.count;
    if (index > 0)
        draw_keycap(canvas, (Vec2){foot.x - 66, foot.y}, screen_key(context, ACTION_MENU_LEFT), 22);
    if (has_more)
        draw_keycap(canvas, (Vec2){foot.x + 66, foot.y}, screen_key(context, ACTION_MENU_RIGHT),
                    22);
    return has_more;
}

static void enter_clue(ScreenContext *context) { request_sound(context, UI_SOUND_PAGE); }

static void answer_clue(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || !turn_leaf(context, 1)) answer_by_going_back(context, answer);
}

static void close_with_journal_key(ScreenContext *context) {
    if (input_pressed(context->input, ACTION_JOURNAL)) REQUEST(context, REQUEST_BACK);
}

static void update_clue(ScreenContext *context) {
    turn_leaf(context, input_pressed(context->input, ACTION_MENU_RIGHT) -
                           input_pressed(context->input, ACTION_MENU_LEFT));
    close_with_journal_key(context);
}

static void draw_news_of_a_question(const ScreenContext *context, const Canvas *canvas) {
    const Journal *journal = &context->memory->journal;
    if (!journal->is_story ||
        !page_raises_a_question(context->progress, context->run.name, open_page(journal)->id))
        return;
    Canvas note = canvas_at(canvas, (Vec2){MIDDLE.x + 410, 480}, 0.05f, 1);
    note = canvas_faded(&note, (screen_age_s(context) - 0.5f) / 0.3f);
    Rect slip = rect_around((Vec2){0, 0}, 270, 130);
    draw_slip(&note, slip, COLOUR_UNTINTED);
    draw_icon(&note, "ui/cat.png", (Vec2){0, slip.y - 30}, 84, COLOUR_UNTINTED);
    text_paragraph(
        &note, rect_inset(slip, 16), tr(note.language, "The journal has a new question."),
        (TextStyle){FACE_HAND, 25, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.05f, .middle = true});
}

static void draw_clue(const ScreenContext *context, const Canvas *canvas) {
    draw_scrim(context, canvas, 0.62f * ease_out(screen_age_s(context) / 0.3f));
    Canvas page = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, PAGE_Y});
    bool has_more = draw_open_page(context, &page);
    draw_news_of_a_question(context, canvas);
    draw_hint(context, canvas,
              has_more ? TR_LATER("{1} Read on") : TR_LATER("{1} Put it in the journal"));
}

const Screen CLUE_SCREEN = {.answer = answer_clue,
                            .update = update_clue,
                            .draw = draw_clue,
                            .enter = enter_clue,
                            .guard_s = PAGE_GUARD_S,
                            .name = "page"};

enum { CLOSE = -1, MAP = -2, QUESTIONS = -3 };
#define FIRST_ROW_Y 124.0f
#define CONTENTS_HEIGHT 481.0f

static float row_height(const Menu *menu) { return menu_target_size(menu, 37); }
static int visible_rows(const Menu *menu) { return (int)(CONTENTS_HEIGHT / row_height(menu)); }

static bool has_questions(const ScreenContext *context) {
    const Progress *progress = context->progress;
    return context->memory->journal.is_story &&
           (progress->answered || open_question_count(progress) > 0);
}

// Scrolls the contents, by `self->step` rows, just enough to show the open page's line.
static void lay_out_contents(ScreenContext *context) {
    const Journal *journal = &context->memory->journal;
    ScreenState *self = context->self;
    int visible = visible_rows(&self->menu);
    float height = row_height(&self->menu);
    self->step = clamp_int(self->step, journal->open_at - visible + 1, journal->open_at);
    for (int i = 0; i < journal->count; i++) {
        int row = i - self->step;
        bool scrolled_out = row < 0 || row >= visible;
        // Lines that are out of sight are squeezed in, to keep their order with the button below.
        float y = FIRST_ROW_Y + height * (float)min_int(row, visible - 1) +
                  (float)max_int(row - visible + 1, 0) * 1.5f;
        menu_add(&self->menu, (MenuItem){i,
                                         journal->pages[i].title,
                                         {LEFT_PAGE_X - 176, y, 374, height},
                                         .adjustable = true,
                                         .scrolled_out = scrolled_out});
    }
    static const Choice CHOICES[] = {
        {QUESTIONS, TR_LATER("Questions")}, {MAP, TR_LATER("Map")}, {CLOSE, TR_LATER("Close")}};
    int first = has_questions(context) ? 0 : 1;
    add_button_row(&self->menu, CHOICES + first, (int)COUNT_OF(CHOICES) - first);
}

static void open_at(ScreenContext *context, int page) {
    if (page != context->memory->journal.open_at) {
        request_sound(context, UI_SOUND_PAGE);
        context->memory->journal.leaf = 0;
    }
    context->memory->journal.open_at = context->self->menu.focus = page;
    screen_lay_out(context);
}

static void enter_journal(ScreenContext *context) {
    request_sound(context, UI_SOUND_PAGE);
    REQUEST(context, REQUEST_LEARN, LESSON_JOURNAL);
    context->memory->journal.leaf = 0;
    context->self->menu.focus = context->memory->journal.open_at;
}

static void turn_to_map(ScreenContext *context) {
    REQUEST(context, REQUEST_BACK);
    request_open(context, &MAP_SCREEN);
}

static void update_journal(ScreenContext *context) {
    if (input_pressed(context->input, ACTION_MAP))
        turn_to_map(context);
    else
        close_with_journal_key(context);
}

static void answer_journal(ScreenContext *context, MenuAnswer answer) {
    Journal *journal = &context->memory->journal;
    if (answer.verb == MENU_BACK || answer.id == CLOSE) {
        answer_by_going_back(context, answer);
    } else if (answer.id == QUESTIONS) {
        if (answer.verb == MENU_CHOSEN) request_open(context, &OPEN_QUESTIONS_SCREEN);
    } else if (answer.id == MAP) {
        if (answer.verb == MENU_CHOSEN) turn_to_map(context);
    } else if (answer.verb == MENU_CHOSEN && answer.id == journal->open_at) {
        // The mouse has no other way through a long page, so this one goes round.
        if (!turn_leaf(context, 1)) turn_leaf(context, -journal->leaf);
    } else if (!turn_leaf(context, answer.step)) {
        open_at(context, clamp_int(answer.id + answer.step, 0, journal->count - 1));
    }
}

static void draw_more_arrow(const Canvas *canvas, float y, float turn_rad) {
    Canvas arrow = canvas_at(canvas, (Vec2){LEFT_PAGE_X + 8, y}, turn_rad, 1);
    canvas_polygon(&arrow, (Vec2[]){{-7, -3}, {7, -3}, {0, 4}}, 3, COLOUR_FAINT_INK);
}

static void draw_contents(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const Menu *menu = &context->self->menu;
    draw_heading(canvas, (Vec2){LEFT_PAGE_X + 8, 73}, tr(language, "The Log of the Marginalia"), 31,
                 370, COLOUR_INK);
    for (int i = 0; i < context->memory->journal.count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->scrolled_out) continue;
        if (i == menu->focus) draw_focus_on_paper(canvas, item->rect);
        if (i + 1 < context->memory->journal.count && !item[1].scrolled_out)
            draw_row_rule(menu, canvas, item->rect);
        float y = rect_centre(item->rect).y;
        Rgba8 ink = i == context->memory->journal.open_at ? COLOUR_RED_INK : COLOUR_INK;
        float width =
            text_draw(canvas, (Vec2){item->rect.x + 22, y},
                      item->label[0] ? tr(language, item->label) : tr(language, "A torn page"),
                      (TextStyle){FACE_BOOK, menu->for_touch ? 30 : 23, ink, .max_width = 296});
        float right = item->rect.x + item->rect.width - 12;
        draw_leader(canvas, item->rect.x + 28 + width, right - 28, y + 7);
        text_draw(canvas, (Vec2){right, y + 1}, phrase_number(language, i + 1).text,
                  (TextStyle){FACE_LABEL, 15, ink, ALIGN_RIGHT});
    }
    if (context->self->step > 0) draw_more_arrow(canvas, FIRST_ROW_Y - 7, PI);
    if (context->self->step + visible_rows(menu) < context->memory->journal.count)
        draw_more_arrow(canvas, FIRST_ROW_Y + CONTENTS_HEIGHT + 10, 0);
}

static void draw_journal(const ScreenContext *context, const Canvas *canvas) {
    draw_scrim(context, canvas, 0.66f);
    Canvas book = canvas_arriving(context, canvas, (Vec2){0, 0});
    draw_left_page(&book);
    draw_contents(context, &book);

    Canvas right = canvas_at(&book, (Vec2){RIGHT_PAGE_X, PAGE_Y}, 0, 1);
    draw_open_page(context, &right);
    draw_buttons(&context->self->menu, canvas, context->memory->journal.count, ALIGN_CENTRE);
    int open = open_question_count(context->progress);
    if (!has_questions(context) || open == 0) return;
    Rect button = context->self->menu.items[context->memory->journal.count].rect;
    Vec2 badge = {button.x + button.width - 40, rect_centre(button).y};
    canvas_disc(canvas, badge, 16, COLOUR_GOLD);
    text_draw(canvas, badge, phrase_number(canvas->language, open).text,
              (TextStyle){FACE_STAMP, 18, COLOUR_INK, ALIGN_CENTRE});
}

const Screen JOURNAL_SCREEN = {lay_out_contents,     answer_journal,         update_journal,
                               .draw = draw_journal, .enter = enter_journal, .has_touch_back = true,
                               .name = "journal"};
