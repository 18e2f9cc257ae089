// A question before something is done that cannot be undone.
#include "ui/widgets/widgets.h"

enum { YES, NO };

void app_ask(App *app, Question question) {
    if (app->visit.screen == &QUESTION_SCREEN) app_back(app);
    app->question = question;
    app_open(app, &QUESTION_SCREEN);
}

static void enter(App *app) { app->visit.menu.focus = NO; }

static void lay_out(App *app) {
    Menu *menu = &app->visit.menu;
    const Choice choices[] = {{YES, app->question.yes}, {NO, app->question.no}};
    add_button_row(menu, choices, COUNT_OF(choices));
    menu->items[YES].drastic = true;
}

static void answer(App *app, MenuAnswer answer) {
    answer_by_going_back(app, answer);
    if (answer.verb == MENU_CHOSEN && answer.id == YES) app->question.on_yes(app);
}

static void draw(App *app, const Canvas *canvas) {
    draw_scrim(app, canvas, 0.76f);
    Canvas card = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, 350});
    Rect body = draw_card(&card, 760, tr("ENQUIRY DESK"), COLOUR_UNTINTED);
    Rect words = {body.x + 150, body.y + 14, body.width - 150, 104};
    draw_icon(&card, "ui/ghost.png",
              (Vec2){body.x + 58, body.y + 132 + 4 * sinf(2 * app_age_s(app))}, 150,
              COLOUR_UNTINTED);
    text_paragraph(&card, words, tr(app->question.heading),
                   (TextStyle){FACE_BOOK, 42, COLOUR_INK, .leading_em = 1.05f, .middle = true});
    text_paragraph(&card, (Rect){words.x, words.y + 112, words.width, 180}, tr(app->question.words),
                   (TextStyle){FACE_HAND, 31, COLOUR_INK, .leading_em = 1.15f});
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_CENTRE);
}

const Screen QUESTION_SCREEN = {lay_out, answer, .draw = draw, .enter = enter,
                                .guard_s = MENU_GUARD_S};
