// The last card of a maker's campaign: its cover, its closing words, and who made it.
#include "ui/widgets/card_words.h"

static void enter(ScreenContext *context) { REQUEST(context, REQUEST_MENU_MUSIC); }

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb == MENU_CHOSEN || answer.verb == MENU_BACK) REQUEST(context, REQUEST_TITLE);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Manifest *manifest = context->run.manifest;
    Card cover = card_of_picture(context->ui->assets, manifest->cover);
    Rect window = canvas->window;
    card_draw(cover.picture ? &cover : card_of_level(context), canvas, window);
    canvas_fill(canvas, window, faded(COLOUR_NIGHT, 0.45f * ease_out(screen_age_s(context))));
    draw_card_foot(canvas, tr(canvas->language, "THE END"), manifest->title,
                   byline(canvas->language, manifest->author).text);
    draw_makers_words(context, canvas, manifest->ending);
    draw_hint(context, canvas, TR_LATER("{1} Go on"));
}

const Screen MOD_ENDING_SCREEN = {.answer = answer,
                                  .draw = draw,
                                  .enter = enter,
                                  .hides_world = true,
                                  .guard_s = MENU_GUARD_S,
                                  .name = "mod-ending"};
