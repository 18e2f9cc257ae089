// The night desk: a cabinet of fittings to buy and wear, and a card that tells of the one in focus.
#include "profile/progress/desk.h"
#include "ui/screens/desk/furniture.h"

enum { ONWARD = FITTING_COUNT, CATALOGUE, BACK };
enum { COLUMNS = 4 };
#define SOLD_S 1.2f // that its stamp stays, by `self->wait`

static const Rect CABINET = {44, 112, 640, 486};
static const Rect CARD = {724, 100, 524, 392};
static const char *const CURRENCY_ICONS[CURRENCY_COUNT] = {"ui/star.png", "ui/coins.png"};

// `self->step` is the fitting on the card, which stays when the focus moves on to a button.

static bool is_between_levels(const ScreenContext *context) {
    return context->beneath == &RESULTS_SCREEN;
}

static bool can_pay(const Progress *progress, Fitting fitting) {
    return desk_purse(progress, FITTINGS[fitting].currency) >= FITTINGS[fitting].price;
}

static void enter(ScreenContext *context) {
    load_desk(context);
    // Someone who keeps confirming goes on to the level, and buys nothing.
    if (is_between_levels(context)) context->self->menu.focus = ONWARD;
}

static void lay_out(ScreenContext *context) {
    static const Choice CHOICES[] = {{ONWARD, TR_LATER("Next level")},
                                     {CATALOGUE, TR_LATER("Catalogue")},
                                     {BACK, TR_LATER("Back")}};
    const int rows = (FITTING_COUNT + COLUMNS - 1) / COLUMNS;
    Rect hole = {.width = CABINET.width / COLUMNS, .height = CABINET.height / (float)rows};
    for (int i = 0; i < FITTING_COUNT; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        hole.x = CABINET.x + hole.width * (float)column;
        hole.y = CABINET.y + hole.height * (float)row;
        menu_add(&context->self->menu, (MenuItem){i, FITTINGS[i].title, hole});
    }
    int skipped = !is_between_levels(context);
    add_button_row(&context->self->menu, CHOICES + skipped, (int)COUNT_OF(CHOICES) - skipped);
}

static void choose(ScreenContext *context, Fitting fitting) {
    const Desk *desk = &context->progress->desk;
    if (fittings_have(desk->worn, fitting)) {
        REQUEST(context, REQUEST_WEAR, desk->worn ^ fitting_bit(fitting));
    } else if (fittings_have(desk->bought, fitting)) {
        request_fitting(context, (FittingWish){desk->worn, fitting, REQUEST_WEAR});
    } else if (can_pay(context->progress, fitting)) {
        REQUEST(context, REQUEST_BUY, (int32_t)fitting);
        context->self->wait = timer_started(SECONDS_TO_TICKS(SOLD_S));
        request_sound(context, UI_SOUND_STAMP);
        REQUEST(context, REQUEST_SOUND, UI_SOUND_STAR, .pitch = 2);
    } else {
        REQUEST(context, REQUEST_TELL,
                .text = FITTINGS[fitting].currency == CURRENCY_STARS
                            ? TR_LATER("Stars come from the story and the daily haunt. Your best "
                                       "in each level counts.")
                            : TR_LATER("Coins hide in furniture. The most that you bring out of "
                                       "each level counts."));
    }
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    ScreenState *self = context->self;
    if (answer.id < FITTING_COUNT && answer.verb != MENU_BACK) {
        // A finger cannot hover, so its first tap only turns up the card.
        bool has_been_shown = self->step == answer.id;
        if (!has_been_shown) self->wait = (Timer){0};
        self->step = answer.id;
        if (answer.verb == MENU_CHOSEN && has_been_shown) choose(context, answer.id);
    } else if (answer.verb != MENU_CHOSEN || answer.id == BACK) {
        answer_by_going_back(context, answer);
    } else if (answer.id == CATALOGUE) {
        request_open(context, &CATALOGUE_SCREEN);
    } else {
        REQUEST(context, REQUEST_PLAY,
                .text = CAMPAIGN_NAMES[campaign_index(context->run.name) + 1]);
    }
}

static void draw_sum(const Canvas *canvas, Vec2 centre, Currency currency, int32_t sum,
                     TextStyle style) {
    Phrase figure = phrase_number(canvas->language, sum);
    float icon = 1.6f * style.size,
          left = centre.x - (icon + 4 + text_width(canvas, figure.text, style)) / 2;
    draw_icon(canvas, CURRENCY_ICONS[currency], (Vec2){left + icon / 2, centre.y}, icon,
              COLOUR_UNTINTED);
    text_draw(canvas, (Vec2){left + icon + 4, centre.y}, figure.text, style);
}

static void draw_hole(const ScreenContext *context, const Canvas *canvas, Fitting fitting) {
    const Desk *desk = &context->progress->desk;
    Rect hole = context->self->menu.items[fitting].rect;
    bool shown = context->self->step == (int)fitting, bought = fittings_have(desk->bought, fitting);
    bool focused = context->self->menu.focus == (int)fitting,
         affordable = can_pay(context->progress, fitting);
    draw_pigeonhole(canvas, hole, focused);
    Vec2 centre = rect_centre(hole), tag = {centre.x, hole.y + hole.height - 22};
    Canvas icon =
        canvas_at(canvas, (Vec2){centre.x, centre.y - (bought ? 2 : 14)},
                  focused ? 0.08f * sinf(3 * screen_age_s(context)) : 0, focused ? 1.1f : 1);
    draw_fitting(&icon, fitting, (Vec2){0, 0}, 108,
                 bought || affordable || shown ? COLOUR_UNTINTED : (Rgba8){120, 108, 132, 255});
    if (fittings_have(desk->worn, fitting)) {
        draw_slip(canvas, rect_around(tag, 132, 36), (Rgba8){170, 240, 200, 255});
        text_draw(canvas, tag, tr(canvas->language, "WORN"),
                  (TextStyle){FACE_STAMP, 18, COLOUR_INK, ALIGN_CENTRE, .max_width = 116});
    } else if (!bought) {
        draw_slip(canvas, rect_around(tag, 92, 40),
                  affordable ? COLOUR_UNTINTED : (Rgba8){84, 74, 104, 255});
        draw_sum(canvas, tag, FITTINGS[fitting].currency, FITTINGS[fitting].price,
                 (TextStyle){FACE_STAMP, 20, affordable ? COLOUR_INK : COLOUR_CREAM});
    }
}

static void draw_action(const ScreenContext *context, const Canvas *card, Rect line,
                        Fitting fitting) {
    const Catalogue *language = card->language;
    const Progress *progress = context->progress;
    const FittingInfo *info = &FITTINGS[fitting];
    bool worn = fittings_have(progress->desk.worn, fitting),
         bought = fittings_have(progress->desk.bought, fitting);
    TextStyle style = {FACE_BOOK, 25, COLOUR_INK, ALIGN_CENTRE, .max_width = line.width};
    if (!bought && !can_pay(progress, fitting)) {
        int lacking = info->price - desk_purse(progress, info->currency);
        Phrase words =
            info->currency == CURRENCY_STARS
                ? tr_count(language, "You need {1} more star.", "You need {1} more stars.", lacking)
                : tr_count(language, "You need {1} more coin.", "You need {1} more coins.",
                           lacking);
        text_draw(card, rect_centre(line), words.text, style);
    } else if (context->self->menu.for_touch) {
        text_draw(card, rect_centre(line),
                  worn     ? tr(language, "Tap it to take it off")
                  : bought ? tr(language, "Tap it to wear it")
                           : tr(language, "Tap it to buy it"),
                  style);
    } else if (context->self->menu.focus == (int)fitting) {
        draw_prompt(card, rect_centre(line),
                    worn     ? TR_LATER("{1} Take it off")
                    : bought ? TR_LATER("{1} Wear it")
                             : TR_LATER("{1} Buy it"),
                    (const char *const[]){screen_key(context, ACTION_MENU_CONFIRM), NULL}, style);
    }
}

static void draw_details(const ScreenContext *context, const Canvas *canvas, Fitting fitting) {
    const Catalogue *language = canvas->language;
    Canvas card = canvas_arriving(context, canvas, rect_centre(CARD));
    Rect paper = rect_around((Vec2){0, 0}, CARD.width, CARD.height), body = rect_inset(paper, 24);
    draw_slip(&card, paper, COLOUR_UNTINTED);
    draw_fitting(&card, fitting, (Vec2){body.x + 50, body.y + 56}, 104, COLOUR_UNTINTED);
    Rect words = {body.x + 116, body.y + 46, body.width - 116, 74};
    text_draw(&card, (Vec2){words.x, body.y + 20}, tr(language, FITTINGS[fitting].title),
              (TextStyle){FACE_BOOK, 40, COLOUR_INK, .max_width = words.width});
    text_paragraph(&card, words, tr(language, FITTINGS[fitting].remark),
                   (TextStyle){FACE_HAND, 23, COLOUR_FAINT_INK, .leading_em = 1.05f});
    canvas_line(&card, (Vec2){body.x, body.y + 124}, (Vec2){-body.x, body.y + 124}, 1.5f,
                faded(COLOUR_RED_INK, 0.6f));
    draw_terms(&card, (Rect){body.x, body.y + 130, body.width, 166}, fitting);
    draw_leader(&card, 0, -body.x, body.y + 301);
    draw_leader(&card, body.x, 0, body.y + 301);
    draw_action(context, &card, (Rect){body.x, body.y + 306, body.width, 42}, fitting);
    Timer sold = context->self->wait;
    if (timer_done(sold)) return;
    Canvas fading = canvas_faded(&card, 4 * (1 - timer_progress(sold)));
    draw_stamp(&fading, tr(language, "ISSUED"), (Stamp){{60, 10}, 52, -0.16f, 380, COLOUR_RED_INK},
               SOLD_S * timer_progress(sold));
}

// Two mats on the counter.
static void draw_worn(const ScreenContext *context, const Canvas *canvas) {
    Fittings worn = context->progress->desk.worn;
    text_draw(
        canvas, (Vec2){CARD.x + 126, 566}, tr(canvas->language, "Wearing"),
        (TextStyle){FACE_HAND, 28, COLOUR_CREAM, ALIGN_RIGHT, .max_width = 146, .shadow = true});
    for (int i = 0; i < MAX_WORN; i++) {
        Rect mat = rect_around((Vec2){CARD.x + 186 + 104 * (float)i, 560}, 96, 96);
        canvas_box(canvas, mat, 8, (Rgba8){18, 62, 52, 240});
        canvas_outline(canvas, rect_inset(mat, 5), 1.5f, faded(COLOUR_GOLD, 0.6f));
        if (i < fittings_count(worn))
            draw_fitting(canvas, fittings_at(worn, i), rect_centre(mat), 84, COLOUR_UNTINTED);
    }
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Menu *menu = &context->self->menu;
    draw_desk(context, canvas, 0);
    text_draw(canvas, (Vec2){CABINET.x, 52}, tr(canvas->language, "The night desk"),
              (TextStyle){FACE_BOOK, 52, COLOUR_CREAM, .max_width = CABINET.width, .shadow = true});
    for (Currency currency = 0; currency < CURRENCY_COUNT; currency++) {
        Rect plate = rect_around((Vec2){CARD.x + 76 + 164 * (float)currency, 54}, 152, 60);
        draw_slip(canvas, plate, (Rgba8){62, 66, 108, 240});
        draw_sum(canvas, rect_centre(plate), currency, desk_purse(context->progress, currency),
                 (TextStyle){FACE_STAMP, 28, COLOUR_GOLD});
    }
    draw_cabinet(canvas, CABINET);
    for (Fitting fitting = 0; fitting < FITTING_COUNT; fitting++)
        draw_hole(context, canvas, fitting);
    draw_details(context, canvas, context->self->step);
    draw_worn(context, canvas);
    draw_buttons(menu, canvas, FITTING_COUNT, ALIGN_CENTRE);
}

const Screen DESK_SCREEN = {lay_out, answer, .draw = draw, .enter = enter, .name = "desk"};
