// The level select: a row of postcards for each world, and the epilogue's after them.
#include "ui/widgets/bulletin.h"

enum { BACK = CAMPAIGN_LENGTH };
#define POSTCARD_WIDTH 240.0f
#define POSTCARD_HEIGHT 172.0f

static void enter(ScreenContext *context) {
    context->self->menu.focus = max_int(progress_next_chapter(context->progress), 0);
}

static void lay_out(ScreenContext *context) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        // The epilogue goes at the end of its row, which keeps it clear of Back.
        int column = (i == EPILOGUE ? i - 1 : i) % LEVELS_PER_WORLD, row = i / LEVELS_PER_WORLD;
        Vec2 centre = {MIDDLE.x + 250 * ((float)column - 2),
                       i == EPILOGUE ? 574 : 152 + 236 * (float)row};
        menu_add(&context->self->menu,
                 (MenuItem){i, "", rect_around(centre, POSTCARD_WIDTH, POSTCARD_HEIGHT)});
    }
    add_back_button(&context->self->menu, BACK);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK)
        answer_by_going_back(context, answer);
    else if (progress_is_open(context->progress, answer.id))
        REQUEST(context, REQUEST_PLAY, .text = CAMPAIGN_NAMES[answer.id]);
    else
        REQUEST(context, REQUEST_TELL,
                .text = TR_LATER("Finish the level before it, and this one opens."));
}

// The best at the present difficulty, along the foot of the picture.
static void draw_record(const ScreenContext *context, const Canvas *card, Rect picture, int index) {
    const Catalogue *language = card->language;
    const Record *record = progress_latest_record(context->progress, CAMPAIGN_NAMES[index],
                                                  context->settings->difficulty);
    if (!record) return;
    Rect band = {picture.x, picture.y + picture.height - 34, picture.width, 34};
    float y = rect_centre(band).y;
    canvas_fill(card, band, faded(COLOUR_NIGHT, 0.7f));
    text_draw(card, (Vec2){band.x + 8, y},
              TR_FILL(language, "{1} · {2}", phrase_number(language, record->score).text,
                      record->first_edition ? tr(language, "1st edition")
                                            : phrase_clock(record->ticks / TICKS_PER_S).text)
                  .text,
              (TextStyle){FACE_LABEL, 16, COLOUR_CREAM, .max_width = 124});
    for (int star = 0; star < 3; star++)
        draw_icon(card, star < record->stars ? "ui/star.png" : "ui/star_empty.png",
                  (Vec2){band.x + 150 + 25 * (float)star, y}, 27, COLOUR_UNTINTED);
}

static void draw_postcard(const ScreenContext *context, const Canvas *canvas, int index) {
    const Catalogue *language = canvas->language;
    const Chapter *chapter = &context->memory->cards.chapters[index];
    bool focused = index == context->self->menu.focus;
    Vec2 centre = rect_centre(context->self->menu.items[index].rect);
    Canvas card = canvas_arriving(context, canvas, (Vec2){centre.x, centre.y - (focused ? 8 : 0)});
    Rect paper = rect_around((Vec2){0, 0}, POSTCARD_WIDTH, POSTCARD_HEIGHT);
    if (focused) canvas_shadow(&card, rect_inset(paper, 4), 26, faded(COLOUR_GOLD, 0.8f));
    draw_slip(&card, paper, focused ? COLOUR_UNTINTED : (Rgba8){204, 198, 200, 255});

    Rect picture = {paper.x + 12, paper.y + 11, 216, 108};
    card_draw(&chapter->card, &card, picture);
    if (!focused) canvas_fill(&card, picture, faded(COLOUR_NIGHT, 0.25f));
    draw_record(context, &card, picture, index);
    if (!progress_is_open(context->progress, index)) {
        canvas_fill(&card, picture, faded(COLOUR_NIGHT, 0.62f));
        draw_stamp(&card, tr(language, "RESERVED"),
                   (Stamp){rect_centre(picture), 22, -0.12f, 190, COLOUR_CREAM}, 1);
    }
    canvas_outline(&card, picture, 1.5f, COLOUR_INK);

    float y = paper.y + 144;
    text_draw(&card, (Vec2){picture.x + 11, y}, phrase_number(language, index + 1).text,
              (TextStyle){FACE_STAMP, 16, COLOUR_RED_INK, ALIGN_CENTRE, .max_width = 26});
    text_paragraph(&card, (Rect){picture.x + 28, y - 24, 192, 48},
                   tr(language, chapter->title.text),
                   (TextStyle){FACE_BOOK, 20, COLOUR_INK, .leading_em = 0.9f, .middle = true});
    if (focused)
        draw_icon(&card, "ui/quill.png", (Vec2){-paper.x - 2, paper.y + 8}, 58, COLOUR_UNTINTED);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_scrim(context, canvas, 0.78f);
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        Rect rect = context->self->menu.items[i].rect;
        Vec2 at = i == EPILOGUE ? (Vec2){rect.x - 130, rect_centre(rect).y - 10}
                                : (Vec2){MIDDLE.x, rect.y - 41};
        if (i % LEVELS_PER_WORLD == 0)
            draw_heading(canvas, at, tr(language, campaign_world_name(i)), 28,
                         i == EPILOGUE ? 220 : 600, COLOUR_CREAM);
        draw_postcard(context, canvas, i);
    }
    text_draw(canvas, (Vec2){MIDDLE.x - 614, FOOT_Y},
              difficulty_fact(language, context->settings->difficulty).text,
              (TextStyle){FACE_HAND, 22, COLOUR_CREAM, .max_width = 400});
    draw_buttons(&context->self->menu, canvas, BACK, ALIGN_CENTRE);
}

const Screen LEVELS_SCREEN = {lay_out,      answer,         load_menus,
                              .draw = draw, .enter = enter, .name = "levels"};
