// Caught by the ghosts, or by the tide.
#include "ui/hud/defeat_advice.h"
#include "ui/widgets/bulletin.h"

enum { AGAIN, SHARE, DESK, LEAVE };

static void lay_out(ScreenContext *context) {
    ModeKind kind = context->run.mode->kind;
    Choice choices[3] = {
        {AGAIN, kind == MODE_SHIFT ? TR_LATER("Start a new shift") : TR_LATER("Try again")}};
    int count = 1;
    if (kind == MODE_DAILY) choices[count++] = (Choice){SHARE, TR_LATER("Share the result")};
    if (kind == MODE_STORY) choices[count++] = (Choice){DESK, TR_LATER("Night desk")};
    choices[count++] = (Choice){LEAVE, TR_LATER("Leave for the title")};
    add_button_row(&context->self->menu, choices, count);
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN) return;
    if (answer.id == LEAVE)
        REQUEST(context, REQUEST_TITLE);
    else if (answer.id == DESK)
        request_open(context, &DESK_SCREEN);
    else if (answer.id == SHARE)
        REQUEST(context, REQUEST_SHARE_RUN);
    else if (context->run.mode->kind == MODE_SHIFT)
        REQUEST(context, REQUEST_PLAY_SHIFT);
    else
        REQUEST(context, REQUEST_RESTART);
}

static void tick(ScreenContext *context) {
    if (moment_is(context, BULLETIN_STAMP_AT_S + STAMP_FALL_S))
        request_sound(context, UI_SOUND_STAMP);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const Snapshot *now = context->run.now;
    bool tide = now->outcome == OUTCOME_TIDE;
    float age_s = screen_age_s(context);
    Rgba8 wash = tide ? (Rgba8){10, 44, 84, 215} : (Rgba8){44, 8, 22, 215};
    Canvas washed = canvas_faded(canvas, 0.3f + ease_out(age_s));
    canvas_fade_down(&washed, canvas->window, faded(wash, 0.7f),
                     colour_mix(wash, COLOUR_NIGHT, 0.6f));

    Bulletin bulletin = {
        tr(language, "NOTICE TO THE NIGHT LIBRARIAN"),
        tide ? tr(language, "The tide came in.") : tr(language, "The crew caught you."),
        tr(language, defeat_advice(context->run.level, now)),
        tide ? "ui/wave.png" : "ui/ghost.png",
        {TR_FILL(language, "Found: {1} of {2}",
                 phrase_number(language, now->required_collected).text,
                 phrase_number(language, now->required_total).text),
         TR_FILL(language, "Ghosts banished: {1}", phrase_number(language, now->kills).text),
         TR_FILL(language, "Lasted: {1}", phrase_clock(now->tick / TICKS_PER_S).text)},
        tide ? tr(language, "WATER DAMAGE") : tr(language, "CHECKED OUT"),
        tide ? COLOUR_BLUE_INK : COLOUR_RED_INK,
    };
    const GameMode *mode = context->run.mode;
    if (mode->kind == MODE_SHIFT) {
        Shift best = context->progress->best_shifts[mode->shift.difficulty];
        bulletin.facts[0] =
            TR_FILL(language, "This shift: {1}", shift_summary(language, mode->shift).text);
        bulletin.facts[1] =
            mode->best ? phrase_of(tr(language, "Your best shift yet!"))
                       : TR_FILL(language, "Best shift: {1}", shift_summary(language, best).text);
        bulletin.facts[2] = phrase_of("");
        bulletin.stamp = tr(language, "SHIFT OVER");
    }
    draw_bulletin(context, canvas, &bulletin);
}

const Screen DEFEAT_SCREEN = {
    lay_out, answer, .tick = tick, .draw = draw, .guard_s = RUN_END_GUARD_S, .name = "defeat"};
