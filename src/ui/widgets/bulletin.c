#include "ui/widgets/bulletin.h"

#include <string.h>

static void draw_tags(const Canvas *card, Fittings fittings) {
    for (int i = 0; i < fittings_count(fittings); i++) {
        Fitting fitting = fittings_at(fittings, i);
        Canvas tag = canvas_at(card, (Vec2){516, -140 + 226 * (float)i}, i ? 0.03f : -0.03f, 1);
        draw_slip(&tag, rect_around((Vec2){0, 0}, 200, 210), COLOUR_UNTINTED);
        draw_fitting(&tag, fitting, (Vec2){0, -38}, 108, COLOUR_UNTINTED);
        text_paragraph(
            &tag, (Rect){-88, 20, 176, 76}, tr(card->language, FITTINGS[fitting].title),
            (TextStyle){FACE_BOOK, 25, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1, .middle = true});
    }
}

void draw_bulletin(const ScreenContext *context, const Canvas *canvas, const Bulletin *bulletin) {
    float age_s = screen_age_s(context);
    Canvas card = canvas_arriving(context, canvas, (Vec2){MIDDLE.x, 334});
    Rect body = draw_card(&card, 860, bulletin->heading, COLOUR_UNTINTED);
    draw_icon(&card, bulletin->icon, (Vec2){body.x + 80, body.y + 112 + 4 * sinf(2 * age_s)}, 176,
              COLOUR_UNTINTED);
    Rect words = {body.x + 196, body.y + 8, body.width - 196, 52};
    text_draw(&card, (Vec2){words.x, words.y + 28}, bulletin->headline,
              (TextStyle){FACE_BOOK, 46, COLOUR_INK, .max_width = words.width});
    text_paragraph(&card, (Rect){words.x, words.y + 68, words.width, 170}, bulletin->words,
                   (TextStyle){FACE_HAND, 28, COLOUR_INK, .leading_em = 1.15f});
    draw_tags(&card, bulletin->fittings);

    // A short stamp leaves the facts more room.
    float stamp_width =
        bulletin->stamp ? min_float(60 + 25 * (float)strlen(bulletin->stamp), 370) : 0;
    float width = body.width - stamp_width - 16;
    for (int i = 0; i < BULLETIN_MAX_FACTS; i++)
        text_draw(&card, (Vec2){body.x, body.y + 278 + 33 * (float)i}, bulletin->facts[i].text,
                  (TextStyle){FACE_LABEL, 18, COLOUR_FAINT_INK, .max_width = width});
    if (bulletin->stamp)
        draw_stamp(&card, bulletin->stamp,
                   (Stamp){{body.x + body.width - stamp_width / 2, body.y + 308},
                           35,
                           -0.11f,
                           stamp_width,
                           bulletin->stamp_ink},
                   age_s - BULLETIN_STAMP_AT_S);
    // Faint for as long as they would not take a click.
    Canvas foot = canvas_faded(canvas, age_s < context->self->screen->guard_s ? 0.35f : 1);
    draw_buttons(&context->self->menu, &foot, 0, ALIGN_CENTRE);
}

Phrase difficulty_fact(const Catalogue *language, Difficulty difficulty) {
    return TR_FILL(language, "Difficulty: {1}", tr(language, difficulty_title(difficulty)));
}
