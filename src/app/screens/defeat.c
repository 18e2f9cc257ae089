// Caught by the ghosts, or by the tide.
#include "app/screens/widgets.h"

enum { AGAIN, LEAVE };
#define STAMP_AT_S 0.55f

static void enter(App *app) {
    static const Choice CHOICES[] = {{AGAIN, TR_LATER("Try again")},
                                     {LEAVE, TR_LATER("Leave for the title")}};
    add_button_row(&app->visit.menu, CHOICES, COUNT_OF(CHOICES));
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN) return;
    if (answer.id == AGAIN)
        app_restart_level(app);
    else
        app_return_to_title(app);
}

static void tick(App *app, float frame_share) {
    (void)frame_share;
    if (moment_is(app, STAMP_AT_S + STAMP_FALL_S))
        soundscape_ui(app->soundscape, UI_SOUND_STAMP, 0);
}

static const char *advice(const Snapshot *now) {
    static const char *const ABOUT_GHOSTS[] = {
        TR_LATER("Beam a ghost as it winds up, and it staggers."),
        TR_LATER("Ghosts heal out of the beam. Finish one before you start on the next."),
        TR_LATER("A banished ghost is replaced somewhere far away. Use the quiet."),
    };
    if (now->outcome == OUTCOME_TIDE)
        return TR_LATER("The journal says where to dig, and the extra finds can be left behind.");
    if (now->player.locked_out)
        return TR_LATER("A flat battery locks the beam out. Let go just before it empties.");
    return ABOUT_GHOSTS[(size_t)now->tick % COUNT_OF(ABOUT_GHOSTS)];
}

static void draw(App *app, const Canvas *canvas) {
    const Snapshot *now = &app->run->now;
    bool tide = now->outcome == OUTCOME_TIDE;
    float age_s = app_age_s(app);
    Rgba8 wash = tide ? (Rgba8){10, 44, 84, 215} : (Rgba8){44, 8, 22, 215};
    Canvas washed = canvas_faded(canvas, 0.3f + ease_out(age_s));
    canvas_fade_down(&washed, canvas->window, faded(wash, 0.7f),
                     colour_mix(wash, COLOUR_NIGHT, 0.6f));

    Canvas card = canvas_arriving(app, canvas, (Vec2){MIDDLE.x, 340});
    Rect body = draw_card(&card, 740, tr("NOTICE TO THE NIGHT LIBRARIAN"), COLOUR_UNTINTED);
    draw_icon(&card, tide ? "ui/wave.png" : "ui/ghost.png",
              (Vec2){body.x + 76, body.y + 96 + 4 * sinf(2 * age_s)}, 168, COLOUR_UNTINTED);
    Rect words = {body.x + 182, body.y + 8, body.width - 182, 52};
    text_draw(&card, (Vec2){words.x, words.y + 28},
              tide ? tr("The tide came in.") : tr("The crew caught you."),
              (TextStyle){FACE_BOOK, 44, COLOUR_INK, .max_width = words.width});
    text_paragraph(&card, (Rect){words.x, words.y + 68, words.width, 100}, tr(advice(now)),
                   (TextStyle){FACE_HAND, 27, COLOUR_INK, .leading_em = 1.15f});

    const Phrase facts[] = {
        TR_FILL("Found: {1} of {2}", phrase_number(now->required_collected).text,
                phrase_number(now->required_total).text),
        TR_FILL("Ghosts banished: {1}", phrase_number(now->kills).text),
        TR_FILL("Lasted: {1}", phrase_clock(now->tick / TICKS_PER_S).text),
    };
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        text_draw(&card, (Vec2){body.x, body.y + 232 + 28 * (float)i}, facts[i].text,
                  (TextStyle){FACE_LABEL, 17, COLOUR_FAINT_INK, .max_width = 230});
    draw_stamp(&card, tide ? tr("WATER DAMAGE") : tr("CHECKED OUT"),
               (Stamp){{146, 118}, 35, -0.11f, 370, tide ? COLOUR_BLUE_INK : COLOUR_RED_INK},
               age_s - STAMP_AT_S);
    draw_buttons(&app->visit.menu, canvas, 0, ALIGN_CENTRE);
}

const Screen DEFEAT_SCREEN = {enter, answer, .tick = tick, .draw = draw, .interrupts = true};
