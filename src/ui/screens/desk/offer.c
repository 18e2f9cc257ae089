// Between the levels of a night shift: one of three fittings, or none.
#include "ui/screens/desk/furniture.h"

enum { DECLINE = FITTING_COUNT };

static void lay_out(ScreenContext *context) {
    add_fitting_cards(&context->self->menu,
                      shift_offer(progress_shift_under_way(context->progress)));
    add_button_row(&context->self->menu, &(Choice){DECLINE, TR_LATER("Take none")}, 1);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    Fittings worn = progress_shift_under_way(context->progress).fittings;
    if (answer.verb != MENU_CHOSEN)
        answer_by_going_back(context, answer);
    else if (answer.id == DECLINE)
        REQUEST(context, REQUEST_FIT_SHIFT, worn);
    else
        request_fitting(context, (FittingWish){worn, answer.id, REQUEST_FIT_SHIFT});
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    Fittings worn = progress_shift_under_way(context->progress).fittings;
    draw_fitting_cards(context, canvas, tr(language, "From the lost property box"),
                       tr(language, "Take one. It is yours until the shift is over."));
    if (!worn) return;
    float x =
        60 + text_draw(canvas, (Vec2){52, FOOT_Y - 6}, tr(language, "Wearing"),
                       (TextStyle){FACE_HAND, 26, COLOUR_CREAM, .max_width = 200, .shadow = true});
    for (int i = 0; i < fittings_count(worn); i++)
        draw_fitting(canvas, fittings_at(worn, i), (Vec2){x + 38 + 68 * (float)i, FOOT_Y - 8}, 64,
                     COLOUR_UNTINTED);
}

const Screen OFFER_SCREEN = {lay_out,
                             answer,
                             .draw = draw,
                             .enter = load_desk,
                             .guard_s = MENU_GUARD_S,
                             .name = "offer",
                             .is_passing = true};
