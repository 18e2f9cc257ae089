// The question that comes before the story: how hard should it be?
#include "sim/tuning.h"
#include "ui/widgets/widgets.h"

enum { BACK = DIFFICULTY_COUNT };
#define SLIP_WIDTH 350.0f
#define SLIP_HEIGHT 400.0f

static const struct {
    Difficulty difficulty;
    const char *icon, *words;
} OFFERS[DIFFICULTY_COUNT] = {
    {DIFFICULTY_STORY, "ui/book.png",
     TR_LATER("For the tale. The ghosts are slow and frail, and the battery is kind.")},
    {DIFFICULTY_NORMAL, "ui/flashlight.png",
     TR_LATER("A fair fight. Mind your battery and you will see the morning.")},
    {DIFFICULTY_NIGHTMARE, "ui/ghost.png",
     TR_LATER("The crew is quick, tough and seldom far away. For a second reading.")},
};

static void enter(ScreenContext *context) {
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        if (OFFERS[i].difficulty == context->settings->difficulty) context->self->menu.focus = i;
}

static void lay_out(ScreenContext *context) {
    Menu *menu = &context->self->menu;
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        Vec2 centre = {MIDDLE.x + (SLIP_WIDTH + 36) * (float)(i - 1), 372};
        menu_add(menu, (MenuItem){i, difficulty_title(OFFERS[i].difficulty),
                                  rect_around(centre, SLIP_WIDTH, SLIP_HEIGHT)});
    }
    add_back_button(menu, BACK);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK) {
        answer_by_going_back(context, answer);
        return;
    }
    request_settings(context)->difficulty = OFFERS[answer.id].difficulty;
    REQUEST(context, REQUEST_BEGIN_STORY);
    request_go(context, &OPENING_SCREEN);
}

static void draw_offer(const ScreenContext *context, const Canvas *canvas, int index) {
    const Catalogue *language = canvas->language;
    const MenuItem *item = &context->self->menu.items[index];
    bool focused = index == context->self->menu.focus;
    Vec2 centre = rect_centre(item->rect);
    Canvas slip = canvas_arriving(context, canvas, (Vec2){centre.x, centre.y - (focused ? 10 : 0)});
    Rect paper = rect_around((Vec2){0, 0}, SLIP_WIDTH, SLIP_HEIGHT);
    if (focused) canvas_shadow(&slip, rect_inset(paper, 4), 26, faded(COLOUR_GOLD, 0.8f));
    draw_slip(&slip, paper, focused ? COLOUR_UNTINTED : (Rgba8){204, 198, 200, 255});
    draw_icon(&slip, OFFERS[index].icon, (Vec2){0, -130}, 110, COLOUR_UNTINTED);
    draw_heading(&slip, (Vec2){0, -50}, tr(language, item->label), 38, SLIP_WIDTH - 50, COLOUR_INK);
    text_paragraph(
        &slip, (Rect){paper.x + 22, -8, SLIP_WIDTH - 44, 148}, tr(language, OFFERS[index].words),
        (TextStyle){FACE_HAND, 25, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.06f, .middle = true});
    int hearts = DIFFICULTIES[OFFERS[index].difficulty].health;
    for (int i = 0; i < hearts; i++)
        draw_icon(&slip, "ui/heart.png", (Vec2){34 * ((float)i - (float)(hearts - 1) / 2), 168}, 34,
                  COLOUR_UNTINTED);
    if (focused) draw_icon(&slip, "ui/quill.png", (Vec2){-paper.x - 6, -30}, 64, COLOUR_UNTINTED);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    draw_scrim(context, canvas, 0.78f);
    draw_heading(canvas, (Vec2){MIDDLE.x, 84}, tr(language, "What kind of night will it be?"), 42,
                 1000, COLOUR_CREAM);
    for (int i = 0; i < DIFFICULTY_COUNT; i++) draw_offer(context, canvas, i);
    text_draw(canvas, (Vec2){MIDDLE.x, context->self->menu.for_touch ? 602 : 614},
              tr(language, "You can change it in the options at any time."),
              (TextStyle){FACE_HAND, 22, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 1000});
    draw_buttons(&context->self->menu, canvas, BACK, ALIGN_CENTRE);
}

const Screen DIFFICULTY_SCREEN = {lay_out, answer, .draw = draw, .enter = enter,
                                  .name = "difficulty"};
