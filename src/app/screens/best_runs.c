// The register of best runs, from which each can be watched.
#include <stdlib.h>
#include <string.h>

#include "app/export.h"
#include "app/replay_store.h"
#include "app/screens/widgets.h"

// A row's id is its place in the register, and `Visit.step` is the page.
enum { ROWS_PER_PAGE = 8, BACK = -1, NEXT_PAGE = -2, EXPORT = -3 };
#define CARD_CENTRE ((Vec2){MIDDLE.x, 334})
#define ROW_LEFT 226.0f
#define ROW_WIDTH 846.0f
#define ROW_HEIGHT 48.0f
#define FIRST_ROW_Y 190.0f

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

static int page_count(const App *app) {
    return ((int)app->progress.records.count + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE;
}

static void enter(App *app) {
    Menu *menu = &app->visit.menu;
    *menu = (Menu){0};
    int first = app->visit.step * ROWS_PER_PAGE;
    for (int row = 0; row < ROWS_PER_PAGE && first + row < (int)app->progress.records.count;
         row++) {
        Rect rect = {ROW_LEFT, FIRST_ROW_Y + ROW_HEIGHT * (float)row, ROW_WIDTH, ROW_HEIGHT};
        menu_add(menu, (MenuItem){first + row, "", rect});
    }
    Choice choices[3];
    int count = 0;
    if (page_count(app) > 1) choices[count++] = (Choice){NEXT_PAGE, TR_LATER("Turn the page")};
    // The page has a button of its own.
    if (!app->desc.in_browser && app->desc.data_folder)
        choices[count++] = (Choice){EXPORT, TR_LATER("Export progress")};
    choices[count++] = (Choice){BACK, TR_LATER("Back")};
    add_button_row(menu, choices, count);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK) {
        answer_by_going_back(app, answer);
    } else if (answer.id == NEXT_PAGE) {
        app->visit.step = (app->visit.step + 1) % page_count(app);
        enter(app);
        while (app->visit.menu.items[app->visit.menu.focus].id != NEXT_PAGE)
            app->visit.menu.focus++;
        soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    } else if (answer.id == EXPORT) {
        Arena scratch = {0};
        app_export(app, arena_format(&scratch, "%s/" EXPORT_NAME, app->desc.data_folder));
        arena_free(&scratch);
    } else {
        const Record *record = record_at(&app->progress, answer.id);
        Arena scratch = {0};
        const char *path =
            autosave_replay_path(&app->autosave, &scratch, record->level, record->difficulty);
        if (path && best_run_is_stored(app->autosave.paths.replays, record))
            app_watch(app, path);
        else
            app_tell(app, tr("The replay of that run is not on this machine."));
        arena_free(&scratch);
    }
}

static void update(App *app) { backdrop_load_step(app); }

static Phrase row_title(const Record *record) {
    const char *date = "daily-";
    if (strncmp(record->level, date, strlen(date)) == 0)
        return TR_FILL("Daily haunt · {1}", record->level + strlen(date));
    return phrase_of(record->title[0] ? tr(record->title) : record->level);
}

static void draw_row(const Canvas *canvas, Rect rect, const Record *record) {
    float y = rect_centre(rect).y, right = rect.x + rect.width - 16;
    float width = text_draw(canvas, (Vec2){rect.x + 22, y}, row_title(record).text,
                            (TextStyle){FACE_BOOK, 27, COLOUR_INK, .max_width = 350});
    draw_leader(canvas, rect.x + 30 + width, right - 446, y + 8);
    text_draw(canvas, (Vec2){right - 436, y + 1}, tr(difficulty_title(record->difficulty)),
              (TextStyle){FACE_HAND, 22, COLOUR_FAINT_INK, .max_width = 124});
    for (int star = 0; star < 3; star++)
        draw_icon(canvas, star < record->stars ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){right - 286 + 30 * (float)star, y}, 32,
                  faded(COLOUR_UNTINTED, star < record->stars ? 1 : 0.3f));
    TextStyle figure = {FACE_LABEL, 19, COLOUR_INK, ALIGN_RIGHT, .max_width = 104};
    text_draw(canvas, (Vec2){right - 96, y + 1}, phrase_number(record->score).text, figure);
    figure.max_width = 84;
    text_draw(canvas, (Vec2){right, y + 1}, phrase_clock(record->ticks / TICKS_PER_S).text, figure);
}

static void draw(App *app, const Canvas *canvas) {
    const Menu *menu = &app->visit.menu;
    draw_veil(app, canvas, 0.72f);
    Canvas card = canvas_arriving(app, canvas, CARD_CENTRE);
    Rect body = draw_card(&card, 960, tr("REGISTER OF BEST RUNS"), COLOUR_UNTINTED);
    Canvas sheet = canvas_at(&card, vec2_scale(CARD_CENTRE, -1), 0, 1);
    int rows = 0;
    for (; menu->items[rows].id >= 0; rows++) {
        if (rows == menu->focus) draw_focus_on_paper(&sheet, menu->items[rows].rect);
        draw_row(&sheet, menu->items[rows].rect, record_at(&app->progress, menu->items[rows].id));
    }
    if (rows == 0) {
        draw_icon(&card, "ui/hourglass.png", (Vec2){0, body.y + 110}, 150, COLOUR_UNTINTED);
        text_paragraph(&card, (Rect){-320, body.y + 210, 640, 170},
                       tr("Nothing is entered yet. Your best run of each level is kept here to "
                          "watch, and walks beside you when you play that level again."),
                       (TextStyle){FACE_HAND, 29, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.15f});
    } else {
        text_draw(&card, (Vec2){body.x, body.y + 10}, tr("Choose a run to watch it."),
                  (TextStyle){FACE_HAND, 21, COLOUR_FAINT_INK, .max_width = 600});
        text_draw(&card, (Vec2){body.x + body.width, body.y + 10},
                  TR_FILL("{1} of {2}", phrase_number(app->visit.step + 1).text,
                          phrase_number(page_count(app)).text)
                      .text,
                  (TextStyle){FACE_STAMP, 15, COLOUR_RED_INK, ALIGN_RIGHT, .max_width = 150});
    }
    draw_buttons(menu, canvas, rows, ALIGN_CENTRE);
}

const Screen BEST_RUNS_SCREEN = {enter, answer, update, .draw = draw};
