// With two fittings on and a third wanted: which is to come off.
#include "ui/screens/desk/furniture.h"

enum { BACK = FITTING_COUNT };

static void lay_out(ScreenContext *context) {
    add_fitting_cards(&context->self->menu, context->memory->wish.worn);
    add_back_button(&context->self->menu, BACK);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    FittingWish wish = context->memory->wish;
    answer_by_going_back(context, answer);
    if (answer.verb == MENU_CHOSEN && answer.id != BACK)
        REQUEST(context, wish.request,
                (wish.worn ^ fitting_bit(answer.id)) | fitting_bit(wish.wanted));
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    Fitting wanted = context->memory->wish.wanted;
    Phrase words = TR_FILL(language, "Only two can be worn. Make room for: {1}",
                           tr(language, FITTINGS[wanted].title));
    draw_fitting_cards(context, canvas, tr(language, "Which comes off?"), words.text);
    Vec2 waiting = {130, 370 + 6 * sinf(2.5f * screen_age_s(context))};
    draw_glow(canvas, waiting, 260, 260, faded(COLOUR_GOLD, 0.6f));
    draw_fitting(canvas, wanted, waiting, 150, COLOUR_UNTINTED);
}

const Screen SWAP_SCREEN = {
    lay_out, answer, .draw = draw, .enter = load_desk, .name = "swap", .is_passing = true};
