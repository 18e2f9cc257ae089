#include "ui/screens/desk/furniture.h"

#define CARD_WIDTH 372.0f
#define CARD_HEIGHT 470.0f

static const Rgba8 WOOD = {126, 76, 48, 255}, LIT_WOOD = {184, 122, 74, 255},
                   DARK_WOOD = {58, 32, 34, 255};

void load_desk(ScreenContext *context) {
    card_load_named(&context->memory->cards.desk, context->ui->assets, "desk");
}

void draw_desk(const ScreenContext *context, const Canvas *canvas, float dimness) {
    const Card *card = &context->memory->cards.desk;
    canvas_fill(canvas, canvas->window, COLOUR_NIGHT);
    if (card->picture) card_draw(card, canvas, canvas->window);
    canvas_fill(canvas, canvas->window, faded(COLOUR_NIGHT, dimness));
}

void draw_cabinet(const Canvas *canvas, Rect holes) {
    Rect frame = rect_inset(holes, -9);
    canvas_shadow(canvas, frame, 26, faded(COLOUR_NIGHT, 0.7f));
    canvas_fade_down(canvas, frame, WOOD, colour_mix(WOOD, DARK_WOOD, 0.35f));
    canvas_outline(canvas, frame, 2, DARK_WOOD);
    canvas_box(canvas, (Rect){frame.x - 9, frame.y - 8, frame.width + 18, 12}, 3, LIT_WOOD);
    canvas_fill(canvas, (Rect){frame.x, frame.y + 4, frame.width, 2}, DARK_WOOD);
}

void draw_pigeonhole(const Canvas *canvas, Rect rect, bool focused) {
    Rect hole = rect_inset(rect, 5);
    float right = hole.x + hole.width, bottom = hole.y + hole.height, depth = 0.09f * hole.height;
    canvas_fade_down(canvas, hole, (Rgba8){16, 10, 22, 255}, (Rgba8){54, 32, 38, 255});
    canvas_polygon(canvas,
                   (Vec2[]){{hole.x + depth, bottom - depth},
                            {right - depth, bottom - depth},
                            {right, bottom},
                            {hole.x, bottom}},
                   4, focused ? LIT_WOOD : colour_mix(WOOD, DARK_WOOD, 0.45f));
    if (focused)
        draw_glow(canvas, rect_centre(hole), 1.35f * hole.width, 1.35f * hole.height,
                  faded(COLOUR_GOLD, 0.85f));
    canvas_outline(canvas, hole, focused ? 4 : 1.5f, focused ? COLOUR_GOLD : DARK_WOOD);
}

// A plus or a minus, so that the colour is not needed.
static void draw_term(const Canvas *paper, Rect box, const char *english, bool is_gain) {
    Rgba8 ink = is_gain ? COLOUR_GREEN_INK : COLOUR_RED_INK;
    Vec2 sign = {box.x + 14, rect_centre(box).y};
    canvas_disc(paper, sign, 14, ink);
    canvas_box(paper, rect_around(sign, 16, 4), 1, COLOUR_CREAM);
    if (is_gain) canvas_box(paper, rect_around(sign, 4, 16), 1, COLOUR_CREAM);
    text_paragraph(paper, (Rect){box.x + 40, box.y, box.width - 40, box.height},
                   tr(paper->language, english),
                   (TextStyle){FACE_BOOK, 26, ink, .leading_em = 1.05f, .middle = true});
}

void draw_terms(const Canvas *paper, Rect box, Fitting fitting) {
    box.height = box.height / 2 - 2;
    draw_term(paper, box, FITTINGS[fitting].gives, true);
    box.y += box.height + 4;
    draw_term(paper, box, FITTINGS[fitting].takes, false);
}

void add_fitting_cards(Menu *menu, Fittings set) {
    int count = fittings_count(set);
    for (int i = 0; i < count; i++) {
        Fitting fitting = fittings_at(set, i);
        Vec2 centre = {MIDDLE.x + (CARD_WIDTH + 30) * ((float)i - (float)(count - 1) / 2), 382};
        menu_add(menu, (MenuItem){(int)fitting, FITTINGS[fitting].title,
                                  rect_around(centre, CARD_WIDTH, CARD_HEIGHT), .drastic = true});
    }
}

static void draw_fitting_card(const ScreenContext *context, const Canvas *canvas, int index) {
    const MenuItem *item = &context->self->menu.items[index];
    bool focused = index == context->self->menu.focus;
    Canvas card = canvas_arriving(context, canvas,
                                  vec2_add(rect_centre(item->rect), (Vec2){0, focused ? -8 : 0}));
    Rect paper = rect_around((Vec2){0, 0}, CARD_WIDTH, CARD_HEIGHT), body = rect_inset(paper, 24);
    if (focused) canvas_shadow(&card, rect_inset(paper, 4), 26, faded(COLOUR_GOLD, 0.8f));
    draw_slip(&card, paper, focused ? COLOUR_UNTINTED : (Rgba8){214, 208, 208, 255});
    Canvas icon = canvas_at(&card, (Vec2){0, body.y + 76},
                            focused ? 0.07f * sinf(3 * screen_age_s(context)) : 0, 1);
    draw_fitting(&icon, item->id, (Vec2){0, 0}, 150, COLOUR_UNTINTED);
    draw_heading(&card, (Vec2){0, body.y + 180}, tr(card.language, item->label), 36, body.width,
                 COLOUR_INK);
    draw_terms(&card, (Rect){body.x, body.y + 220, body.width, body.height - 214}, item->id);
    if (focused)
        draw_icon(&card, "ui/quill.png", (Vec2){-paper.x - 6, paper.y + 10}, 66, COLOUR_UNTINTED);
}

void draw_fitting_cards(const ScreenContext *context, const Canvas *canvas, const char *heading,
                        const char *words) {
    const Menu *menu = &context->self->menu;
    draw_desk(context, canvas, 0.5f);
    draw_heading(canvas, (Vec2){MIDDLE.x, 46}, heading, 46, 1100, COLOUR_CREAM);
    text_draw(
        canvas, (Vec2){MIDDLE.x, 108}, words,
        (TextStyle){FACE_HAND, 26, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 1180, .shadow = true});
    int index = 0;
    for (; index < menu->count && menu->items[index].id < FITTING_COUNT; index++)
        draw_fitting_card(context, canvas, index);
    draw_buttons(menu, canvas, index, ALIGN_CENTRE);
}

void request_fitting(ScreenContext *context, FittingWish wish) {
    if (fittings_count(wish.worn) < MAX_WORN) {
        REQUEST(context, wish.request, wish.worn | fitting_bit(wish.wanted));
        return;
    }
    context->memory->wish = wish;
    request_open(context, &SWAP_SCREEN);
}
