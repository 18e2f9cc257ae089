#include "ui/widgets/card_words.h"

void draw_card_foot(const Canvas *canvas, const char *place, const char *title,
                    const char *subtitle) {
    Rect window = canvas->window;
    float foot = window.y + window.height;
    canvas_fade_down(canvas, (Rect){window.x, foot - 290, window.width, 290},
                     faded(COLOUR_NIGHT, 0), faded(COLOUR_NIGHT, 0.92f));
    text_draw(canvas, (Vec2){MIDDLE.x, foot - 172}, place,
              (TextStyle){FACE_LABEL, 16, COLOUR_GOLD, ALIGN_CENTRE, .max_width = 1100,
                          .tracking_em = 0.12f, .shadow = true});
    text_draw(
        canvas, (Vec2){MIDDLE.x, foot - 124}, title,
        (TextStyle){FACE_BOOK, 66, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 1100, .shadow = true});
    text_draw(
        canvas, (Vec2){MIDDLE.x, foot - 68}, subtitle,
        (TextStyle){FACE_HAND, 28, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 1100, .shadow = true});
}

void draw_makers_words(const ScreenContext *context, const Canvas *canvas, const char *words) {
    if (!words[0]) return;
    TextStyle style = {FACE_HAND, 32, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.2f, .middle = true};
    Rect room = rect_around((Vec2){0, 0}, 860, 380);
    Vec2 extent = text_paragraph_extent(canvas, room, words, style);
    float above_title = canvas->window.y + canvas->window.height - 236;
    Canvas slip = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, above_title - extent.y / 2});
    draw_slip(&slip, rect_around((Vec2){0, 0}, extent.x + 90, extent.y + 64), COLOUR_UNTINTED);
    text_paragraph(&slip, room, words, style);
}

Phrase byline(const Catalogue *language, const char *author) {
    return author[0] ? TR_FILL(language, "by {1}", author) : phrase_of("");
}
