// The opening and the ending. Both are told beside the log's own loan card, whose borrower cannot
// be made out at first. `self->step` is the beat, and each beat starts the screen's clock again.
#include "ui/widgets/widgets.h"

#define STAMP_AT_S 0.9f
#define BESIDE_CAPTAIN ((Vec2){440, 270}) // as he stands on the last level's card

// Each beat lists all that can be seen by its end.
enum {
    CARD = 1 << 0,
    OVERDUE = 1 << 1, // these four are on the card
    BORROWER = 1 << 2,
    RETURNED = 1 << 3,
    WAIVED = 1 << 4,
    TREASURE = 1 << 5,
    PORTRAIT = 1 << 6,
    DAWN = 1 << 7,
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
    {TR_LATER(
         "The six pieces fit together. All the captain’s gold went into one great date stamp."),
     TREASURE},
    {TR_LATER("He puts his half-moon spectacles straight, and you know that face.\nIt hangs in the "
              "reading room."),
     PORTRAIT},
    {TR_LATER("“Ambrose Pell, first librarian,” he whispers. “I wrote Rule One: no book comes back "
              "until its fine is paid. Then I fell asleep in a rowing boat.”"),
     CARD | OVERDUE | BORROWER},
    {TR_LATER("“I turned pirate to pay it, but the fine grew faster than the plunder. And a "
              "borrower may not stamp his own book.”"),
     CARD | OVERDUE | BORROWER},
    {TR_LATER("But another librarian may."), CARD | OVERDUE | BORROWER | RETURNED},
    {TR_LATER("And any librarian may waive a fine."),
     CARD | OVERDUE | BORROWER | RETURNED | WAIVED},
    {TR_LATER("Captain Hush thanks you, very quietly, and goes home with the dawn.\n"
              "The library opens at nine."),
     DAWN},
};

typedef struct {
    const Beat *beats;
    int count;
    const Card *picture;
} Story;

static Story story_of(const ScreenContext *context) {
    if (context->self->screen == &OPENING_SCREEN)
        return (Story){OPENING, COUNT_OF(OPENING), &context->memory->cards.title};
    return (Story){ENDING, COUNT_OF(ENDING),
                   &context->memory->cards.chapters[CAMPAIGN_LENGTH - 1].card};
}

// How long something has been on show: negative if it is not, and long if an earlier beat had it.
static float shown_for_s(const ScreenContext *context, uint32_t what) {
    const Beat *beat = &story_of(context).beats[context->self->step];
    if (!(beat->shows & what)) return -1;
    return context->self->step > 0 && beat[-1].shows & what ? 100 : screen_age_s(context);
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
    if (!moment_is(context, STAMP_AT_S + STAMP_FALL_S)) return;
    static const uint32_t STAMPS[] = {OVERDUE, RETURNED, WAIVED};
    for (size_t i = 0; i < COUNT_OF(STAMPS); i++)
        if (shown_for_s(context, STAMPS[i]) == screen_age_s(context))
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

// Each piece drops into place in turn.
static void draw_assembly(const Canvas *canvas, float age_s) {
    Vec2 centre = BESIDE_CAPTAIN;
    draw_glow(canvas, centre, 760, 760, faded(COLOUR_GOLD, 0.5f * saturate(age_s / 2)));
    for (int piece = 1; piece <= TREASURE_PIECE_COUNT; piece++) {
        float fallen = ease_out((age_s - 0.22f * (float)piece) / 0.4f);
        draw_icon(canvas, treasure_icon(piece), (Vec2){centre.x, centre.y - 120 * (1 - fallen)},
                  280, faded(COLOUR_UNTINTED, fallen));
    }
}

// The founder's picture is a flip-book of four by four frames, as it is on the library's wall.
static void draw_portrait(const Canvas *canvas, float age_s) {
    Canvas wall = canvas_at(canvas, BESIDE_CAPTAIN, 0, 1);
    wall = canvas_faded(&wall, age_s / 0.8f);
    Rect picture = rect_around((Vec2){0, 0}, 270, 360);
    draw_glow(&wall, (Vec2){0, 0}, 900, 900, faded(COLOUR_GOLD, 0.35f));
    canvas_box(&wall, rect_inset(picture, -24), 8, COLOUR_INK);
    canvas_box(&wall, rect_inset(picture, -21), 6, (Rgba8){196, 140, 52, 255});
    canvas_outline(&wall, rect_inset(picture, -14), 4, COLOUR_GOLD);
    canvas_box(&wall, rect_inset(picture, -3), 0, COLOUR_INK);
    int frame = (int)(6 * age_s) % 16, column = frame % 4, row = frame / 4;
    Rect part = {(float)column / 4, (float)row / 4, 0.25f, 0.25f};
    canvas_image_part(&wall, "pictures/founder.png", rect_inset(part, 0.003f), picture,
                      COLOUR_UNTINTED);
    const char *name = tr(canvas->language, "A. Pell, first librarian");
    TextStyle style = {FACE_BOOK, 22, COLOUR_INK, ALIGN_CENTRE, .max_width = 340};
    draw_slip(&wall,
              rect_around((Vec2){0, 206}, text_width(&wall, name, style) + 40,
                          16 + text_grown(&wall, 22)),
              COLOUR_GOLD);
    text_draw(&wall, (Vec2){0, 205}, name, style);
}

static float dimming(const Beat *beat) {
    return beat->shows & CARD ? 0.72f : beat->shows ? 0.35f : 0;
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    Story story = story_of(context);
    const Beat *beat = &story.beats[context->self->step];
    Rect window = canvas->window;
    card_draw(story.picture, canvas, window);
    float dimming_before = context->self->step > 0 ? dimming(beat - 1) : 0;
    canvas_fill(
        canvas, window,
        faded(COLOUR_NIGHT, lerp(dimming_before, dimming(beat), ease_out(screen_age_s(context)))));
    Canvas dawn = canvas_faded(canvas, shown_for_s(context, DAWN) / 1.5f);
    if (beat->shows & DAWN) card_draw(&context->memory->cards.ending, &dawn, window);
    canvas_fade_down(canvas, (Rect){window.x, 400, window.width, window.y + window.height - 400},
                     faded(COLOUR_NIGHT, 0), faded(COLOUR_NIGHT, 0.95f));
    if (beat->shows & CARD) draw_loan_card(context, canvas);
    if (beat->shows & TREASURE) draw_assembly(canvas, screen_age_s(context));
    if (beat->shows & PORTRAIT) draw_portrait(canvas, screen_age_s(context));

    text_paragraph(canvas, rect_around((Vec2){MIDDLE.x, 596}, 1000, 126),
                   tr(canvas->language, beat->words),
                   (TextStyle){FACE_BOOK, 32, faded(COLOUR_CREAM, screen_age_s(context) / 0.4f),
                               ALIGN_CENTRE, .middle = true, .shadow = true});
    Canvas quiet = canvas_faded(canvas, 0.7f);
    draw_hint(context, &quiet, TR_LATER("{1} Go on      {2} Skip"));
}

static void enter_ending(ScreenContext *context) {
    cards_chapter(&context->memory->cards, context->ui->assets, CAMPAIGN_LENGTH - 1);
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
                              .name = "ending"};
