// The map that folds out of the journal.
#include "ui/widgets/widgets.h"
#include "ui/map/map_view.h"

enum { PAGES, CLOSE };
#define SHEET ((Rect){-600, -318, 1200, 636})
#define PICTURE ((Rect){-570, -262, 1140, 570})

static void lay_out(App *app) {
    static const Choice CHOICES[] = {{PAGES, TR_LATER("Pages")}, {CLOSE, TR_LATER("Close")}};
    add_button_row(&app->visit.menu, CHOICES, COUNT_OF(CHOICES));
}

static void enter(App *app) {
    app->visit.menu.focus = CLOSE;
    soundscape_ui(app->soundscape, UI_SOUND_PAGE, 0);
    app->lessons_learnt |= 1u << LESSON_MAP;
    map_image_paint(&app->run->map, &app->run->explored);
    map_image_add_holes(&app->run->map, &app->run->now);
}

static void turn_to_pages(App *app) {
    app_back(app);
    app_open(app, &JOURNAL_SCREEN);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN && answer.id == PAGES)
        turn_to_pages(app);
    else
        answer_by_going_back(app, answer);
}

static void update(App *app) {
    if (input_pressed(&app->input, ACTION_MAP))
        app_back(app);
    else if (input_pressed(&app->input, ACTION_JOURNAL))
        turn_to_pages(app);
}

static void draw(App *app, const Canvas *canvas) {
    const Run *run = app->run;
    draw_scrim(app, canvas, 0.66f);
    Canvas sheet = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, 330});
    draw_slip(&sheet, SHEET, (Rgba8){236, 222, 196, 255});
    text_draw(&sheet, (Vec2){PICTURE.x + 4, SHEET.y + 38}, tr(run->level.title),
              (TextStyle){FACE_BOOK, 32, COLOUR_INK, .max_width = 900});
    MapView view = {&run->map, &run->explored, &run->now, PICTURE};
    map_draw(&sheet, &view);
    map_draw_north(&sheet, (Vec2){SHEET.x + SHEET.width - 44, SHEET.y + 40});
    map_draw_player(&sheet, &view, app->controls.yaw_rad, app_age_s(app));
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_CENTRE);
}

const Screen MAP_SCREEN = {lay_out, answer, update, .draw = draw, .enter = enter};
