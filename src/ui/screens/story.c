// The opening, and the last words after the epilogue. Both are told beside the log's own loan card,
// whose borrower cannot be made out at first. `self->step` is the beat, and each beat starts the
// screen's clock again.
#include "ui/widgets/widgets.h"

#define STAMP_AT_S 0.9f

// Each beat lists all that can be seen by its end.
enum {
    CARD = 1 << 0,
    OVERDUE = 1 << 1, // these four are on the card
    BORROWER = 1 << 2,
    RETURNED = 1 << 3,
    WAIVED = 1 << 4,
    SEASIDE = 1 << 5,
};

typedef struct {
    const char *words;
    uint32_t shows;
} Beat;

static const Beat OPENING[] = {
    {TR_LATER("Saltmarsh Library, five minutes to closing.\nSomething heavy and wet falls through "
              "the return slot.")},
    {TR_LATER("It is a ship’s log, three hundred years late.\nIts crew has come with it."),
     CARD | OVERDUE},
    {TR_LATER("The readers have fled. You are the night librarian: gather what they dropped, find "
              "the torn pages, and keep your flashlight handy."),
     CARD | OVERDUE},
};

static const Beat ENDING[] = {
    {TR_LATER("At nine you open the oak door.\nFor once, somebody is waiting."),
     CARD | OVERDUE | BORROWER | RETURNED | WAIVED},
    {TR_LATER("Ambrose Pell has borrowed one more book, for a week at the seaside.\n"
              "It is due back whenever he likes."),
     SEASIDE},
};

typedef struct {
    const Beat *beats;
    int count;
    const Card *picture;
} Story;

static Story story_of(const ScreenContext *context) {
    if (context->self->screen == &OPENING_SCREEN)
        return (Story){OPENING, COUNT_OF(OPENING), &context->memory->cards.title};
    return (Story){ENDING, COUNT_OF(ENDING), &context->memory->cards.chapters[EPILOGUE].card};
}

// What the loan card has had done to it before a story begins.
static uint32_t already_done(const ScreenContext *context) {
    return context->self->screen == &ENDING_SCREEN ? OVERDUE | RETURNED : 0;
}

// How long something has been on show: negative if it is not, and long if an earlier beat had it.
static float shown_for_s(const ScreenContext *context, uint32_t what) {
    const Beat *beat = &story_of(context).beats[context->self->step];
    if (!(beat->shows & what)) return -1;
    uint32_t before = context->self->step > 0 ? beat[-1].shows : already_done(context);
    return before & what ? 100 : screen_age_s(context);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    ScreenState *self = context->self;
    if (answer.verb == MENU_CHOSEN && self->step + 1 < story_of(context).count) {
        self->step++;
        self->age_ticks = 0;
    } else if (self->screen == &OPENING_SCREEN) {
        REQUEST(context, REQUEST_PLAY, .text = CAMPAIGN_NAMES[0]);
    } else {
        REQUEST(context, REQUEST_TITLE);
        request_open(context, &CREDITS_SCREEN);
    }
}

static void tick(ScreenContext *context) {
    if (moment_is(context, STAMP_AT_S + STAMP_FALL_S) &&
        (shown_for_s(context, OVERDUE) == screen_age_s(context) ||
         shown_for_s(context, WAIVED) == screen_age_s(context)))
        request_sound(context, UI_SOUND_STAMP);
}

static void draw_entry(const Canvas *card, Rect body, int row, const char *label, const char *entry,
                       float opacity) {
    float y = body.y + 26 + 46 * (float)row;
    text_draw(card, (Vec2){body.x, y + 3}, label,
              (TextStyle){FACE_TYPED, 15, COLOUR_FAINT_INK, .max_width = 100});
    canvas_line(card, (Vec2){body.x + 106, y + 16}, (Vec2){body.x + body.width, y + 16}, 1,
                faded(COLOUR_FAINT_INK, 0.6f));
    text_draw(
        card, (Vec2){body.x + 116, y}, entry,
        (TextStyle){FACE_HAND, 31, faded(COLOUR_INK, opacity), .max_width = body.width - 120});
}

static void draw_loan_card(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    float arrived = ease_out(shown_for_s(context, CARD) / 0.5f);
    Canvas card = canvas_at(canvas, (Vec2){MIDDLE.x, 350 - 70 * arrived}, 0.08f * (1 - arrived), 1);
    card = canvas_faded(&card, arrived);
    Rect body = draw_card(&card, 680, tr(language, "SALTMARSH LIBRARY"), COLOUR_UNTINTED);
    float named = saturate(shown_for_s(context, BORROWER) - 1.2f);
    draw_entry(&card, body, 0, tr(language, "TITLE"), tr(language, "One ledger, blank"), 1);
    draw_entry(&card, body, 1, tr(language, "BORROWER"), tr(language, "Ambrose Pell, Librarian"),
               named);
    draw_entry(&card, body, 2, tr(language, "DUE"), tr(language, "The 14th of June, 1726"), 1);
    // The sea has made the name run.
    for (int i = 0; i < 8; i++)
        draw_glow(&card,
                  (Vec2){body.x + 140 + 33 * (float)i, body.y + 72 + 4 * sinf(2.3f * (float)i)},
                  104, 46 + 10 * cosf(1.7f * (float)i), faded((Rgba8){52, 54, 96, 170}, 1 - named));

    draw_stamp(&card, tr(language, "OVERDUE"), (Stamp){{-120, 92}, 36, -0.13f, 300, COLOUR_RED_INK},
               shown_for_s(context, OVERDUE) - STAMP_AT_S);
    draw_stamp(&card, tr(language, "RETURNED"),
               (Stamp){{160, 62}, 34, 0.09f, 290, COLOUR_GREEN_INK},
               shown_for_s(context, RETURNED) - STAMP_AT_S);
    draw_stamp(&card, tr(language, "FINE WAIVED"),
               (Stamp){{164, 146}, 25, -0.05f, 270, COLOUR_BLUE_INK},
               shown_for_s(context, WAIVED) - STAMP_AT_S);
}

static float dimming(const Beat *beat) { return beat->shows & CARD ? 0.72f : 0; }

static void draw(const ScreenContext *context, const Canvas *canvas) {
    Story story = story_of(context);
    const Beat *beat = &story.beats[context->self->step];
    Rect window = canvas->window;
    card_draw(story.picture, canvas, window);
    float dimming_before = context->self->step > 0 ? dimming(beat - 1) : 0;
    canvas_fill(
        canvas, window,
        faded(COLOUR_NIGHT, lerp(dimming_before, dimming(beat), ease_out(screen_age_s(context)))));
    Canvas seaside = canvas_faded(canvas, shown_for_s(context, SEASIDE) / 1.5f);
    if (beat->shows & SEASIDE) card_draw(&context->memory->cards.ending, &seaside, window);
    canvas_fade_down(canvas, (Rect){window.x, 400, window.width, window.y + window.height - 400},
                     faded(COLOUR_NIGHT, 0), faded(COLOUR_NIGHT, 0.95f));
    if (beat->shows & CARD) draw_loan_card(context, canvas);

    text_paragraph(canvas, rect_around((Vec2){MIDDLE.x, 596}, 1000, 126),
                   tr(canvas->language, beat->words),
                   (TextStyle){FACE_BOOK, 32, faded(COLOUR_CREAM, screen_age_s(context) / 0.4f),
                               ALIGN_CENTRE, .middle = true, .shadow = true});
    Canvas quiet = canvas_faded(canvas, 0.7f);
    draw_hint(context, &quiet, TR_LATER("{1} Go on      {2} Skip"));
}

static void enter_ending(ScreenContext *context) {
    cards_chapter(&context->memory->cards, context->ui->assets, EPILOGUE);
    card_load_named(&context->memory->cards.ending, context->ui->assets, "ending");
    REQUEST(context, REQUEST_MENU_MUSIC);
}

const Screen OPENING_SCREEN = {.answer = answer,
                               .tick = tick,
                               .draw = draw,
                               .hides_world = true,
                               .has_touch_back = true,
                               .name = "opening"};
const Screen ENDING_SCREEN = {.answer = answer,
                              .tick = tick,
                              .draw = draw,
                              .enter = enter_ending,
                              .hides_world = true,
                              .guard_s = RUN_END_GUARD_S,
                              .name = "ending"};
