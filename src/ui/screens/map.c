// The map that folds out of the journal.
#include "ui/map/map_view.h"
#include "ui/widgets/widgets.h"

enum { PAGES, CLOSE };
#define SHEET ((Rect){-600, -318, 1200, 636})
#define PICTURE ((Rect){-570, -262, 1140, 570})

static void lay_out(ScreenContext *context) {
    static const Choice CHOICES[] = {{PAGES, TR_LATER("Pages")}, {CLOSE, TR_LATER("Close")}};
    add_button_row(&context->self->menu, CHOICES, COUNT_OF(CHOICES));
}

static void enter(ScreenContext *context) {
    context->self->menu.focus = CLOSE;
    request_sound(context, UI_SOUND_PAGE);
    REQUEST(context, REQUEST_LEARN, LESSON_MAP);
    map_image_paint(context->run.map, context->run.explored);
    map_image_add_holes(context->run.map, context->run.now);
}

static void turn_to_pages(ScreenContext *context) {
    REQUEST(context, REQUEST_BACK);
    request_open(context, &JOURNAL_SCREEN);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN && answer.id == PAGES)
        turn_to_pages(context);
    else
        answer_by_going_back(context, answer);
}

static void update(ScreenContext *context) {
    if (input_pressed(context->input, ACTION_MAP))
        REQUEST(context, REQUEST_BACK);
    else if (input_pressed(context->input, ACTION_JOURNAL))
        turn_to_pages(context);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const RunFacts *run = &context->run;
    draw_scrim(context, canvas, 0.66f);
    Canvas sheet = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, 330});
    draw_slip(&sheet, SHEET, (Rgba8){236, 222, 196, 255});
    text_draw(&sheet, (Vec2){PICTURE.x + 4, SHEET.y + 38}, tr(canvas->language, run->level->title),
              (TextStyle){FACE_BOOK, 32, COLOUR_INK, .max_width = 900});
    MapView view = {run->map, run->explored, run->now, PICTURE};
    map_draw(&sheet, &view);
    map_draw_north(&sheet, (Vec2){SHEET.x + SHEET.width - 44, SHEET.y + 40});
    map_draw_player(&sheet, &view, run->yaw_rad, screen_age_s(context));
    draw_buttons(&context->self->menu, canvas, 0, ALIGN_CENTRE);
}

const Screen MAP_SCREEN = {lay_out, answer, update, .draw = draw, .enter = enter, .name = "map"};
