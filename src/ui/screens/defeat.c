// Caught by the ghosts, or by the tide.
#include "ui/widgets/bulletin.h"
#include "ui/hud/defeat_advice.h"

enum { AGAIN, SHARE, LEAVE };

static void lay_out(App *app) {
    ModeKind kind = app->outing.kind;
    Choice choices[3] = {
        {AGAIN, kind == MODE_SHIFT ? TR_LATER("Start a new shift") : TR_LATER("Try again")}};
    int count = 1;
    if (kind == MODE_DAILY) choices[count++] = (Choice){SHARE, TR_LATER("Share the result")};
    choices[count++] = (Choice){LEAVE, TR_LATER("Leave for the title")};
    add_button_row(&app->visit.menu, choices, count);
}

static void answer(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN) return;
    if (answer.id == LEAVE)
        app_return_to_title(app);
    else if (answer.id == SHARE)
        outing_share_run(app);
    else if (app->outing.kind == MODE_SHIFT)
        outing_start_shift(app);
    else
        app_restart_level(app);
}

static void tick(App *app, float frame_share) {
    (void)frame_share;
    if (moment_is(app, BULLETIN_STAMP_AT_S + STAMP_FALL_S))
        soundscape_ui(app->soundscape, UI_SOUND_STAMP, 0);
}

static void draw(App *app, const Canvas *canvas) {
    const Snapshot *now = &app->run->now;
    bool tide = now->outcome == OUTCOME_TIDE;
    float age_s = app_age_s(app);
    Rgba8 wash = tide ? (Rgba8){10, 44, 84, 215} : (Rgba8){44, 8, 22, 215};
    Canvas washed = canvas_faded(canvas, 0.3f + ease_out(age_s));
    canvas_fade_down(&washed, canvas->window, faded(wash, 0.7f),
                     colour_mix(wash, COLOUR_NIGHT, 0.6f));

    Bulletin bulletin = {
        tr("NOTICE TO THE NIGHT LIBRARIAN"),
        tide ? tr("The tide came in.") : tr("The crew caught you."),
        tr(defeat_advice(&app->run->level, now)),
        tide ? "ui/wave.png" : "ui/ghost.png",
        {TR_FILL("Found: {1} of {2}", phrase_number(now->required_collected).text,
                 phrase_number(now->required_total).text),
         TR_FILL("Ghosts banished: {1}", phrase_number(now->kills).text),
         TR_FILL("Lasted: {1}", phrase_clock(now->tick / TICKS_PER_S).text)},
        tide ? tr("WATER DAMAGE") : tr("CHECKED OUT"),
        tide ? COLOUR_BLUE_INK : COLOUR_RED_INK,
    };
    const GameMode *outing = &app->outing;
    if (outing->kind == MODE_SHIFT) {
        Shift best = app->progress.best_shifts[outing->shift.difficulty];
        bulletin.facts[0] = TR_FILL("This shift: {1}", shift_summary(outing->shift).text);
        bulletin.facts[1] = outing->best ? phrase_of(tr("Your best shift yet!"))
                                         : TR_FILL("Best shift: {1}", shift_summary(best).text);
        bulletin.facts[2] = phrase_of("");
        bulletin.stamp = tr("SHIFT OVER");
    }
    draw_bulletin(app, canvas, &bulletin);
}

const Screen DEFEAT_SCREEN = {lay_out, answer, .tick = tick, .draw = draw,
                              .guard_s = RUN_END_GUARD_S};
