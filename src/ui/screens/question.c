// A question before something is done that cannot be undone.
#include "ui/widgets/widgets.h"

enum { YES, NO };

static void enter(ScreenContext *context) { context->self->menu.focus = NO; }

static void lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    const Choice choices[] = {{YES, context->memory->question.yes},
                              {NO, context->memory->question.no}};
    add_button_row(menu, choices, COUNT_OF(choices));
    menu->items[YES].drastic = true;
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    answer_by_going_back(context, answer);
    if (answer.verb == MENU_CHOSEN && answer.id == YES)
        REQUEST(context, context->memory->question.on_yes);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_scrim(context, canvas, 0.76f);
    Canvas card = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, 350});
    Rect body = draw_card(&card, 760, tr(language, "ENQUIRY DESK"), COLOUR_UNTINTED);
    Rect words = {body.x + 150, body.y + 14, body.width - 150, 104};
    draw_icon(&card, "ui/ghost.png",
              (Vec2){body.x + 58, body.y + 132 + 4 * sinf(2 * screen_age_s(context))}, 150,
              COLOUR_UNTINTED);
    text_paragraph(&card, words, tr(language, context->memory->question.heading),
                   (TextStyle){FACE_BOOK, 42, COLOUR_INK, .leading_em = 1.05f, .middle = true});
    text_paragraph(&card, (Rect){words.x, words.y + 112, words.width, 180},
                   tr(language, context->memory->question.words),
                   (TextStyle){FACE_HAND, 31, COLOUR_INK, .leading_em = 1.15f});
    draw_buttons(&context->self->menu, canvas, 0, ALIGN_CENTRE);
}

const Screen QUESTION_SCREEN = {lay_out,
                                answer,
                                .draw = draw,
                                .enter = enter,
                                .guard_s = MENU_GUARD_S,
                                .name = "question",
                                .is_passing = true};
