// The notices that open a night shift and the daily haunt.
#include "ui/widgets/bulletin.h"

enum { START, START_AFRESH, SHARE, BACK };

static Phrase difficulty_fact(Difficulty difficulty) {
    return TR_FILL("Difficulty: {1}", tr(difficulty_title(difficulty)));
}

static void update(App *app) { backdrop_load_step(app); }

static void lay_out_shift(App *app) {
    static const Choice NEW[] = {{START, TR_LATER("Clock in")}, {BACK, TR_LATER("Back")}};
    static const Choice UNDER_WAY[] = {{START, TR_LATER("Go on with the shift")},
                                       {START_AFRESH, TR_LATER("Start a new shift")},
                                       {BACK, TR_LATER("Back")}};
    if (progress_shift_under_way(&app->progress).seed)
        add_button_row(&app->visit.menu, UNDER_WAY, COUNT_OF(UNDER_WAY));
    else
        add_button_row(&app->visit.menu, NEW, COUNT_OF(NEW));
}

static void answer_shift(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK)
        answer_by_going_back(app, answer);
    else if (answer.id == START_AFRESH)
        app_ask(app, (Question){TR_LATER("Start a new shift?"),
                                TR_LATER("The shift under way will be over for good. If it is your "
                                         "best, it stays on the rota."),
                                TR_LATER("Start a new shift"), TR_LATER("Keep this shift"),
                                outing_start_new_shift});
    else
        outing_start_shift(app);
}

static void draw_shift(App *app, const Canvas *canvas) {
    Shift shift = progress_shift_under_way(&app->progress);
    Difficulty difficulty = shift.seed ? shift.difficulty : app->settings.difficulty;
    Shift best = app->progress.best_shifts[difficulty];
    Bulletin bulletin = {
        tr("STAFF ROTA"),
        tr("Night shift"),
        tr("One haunt after another, each new and each worse than the last. Your health comes "
           "back between them. Get caught once, and the shift is over."),
        "ui/flashlight.png",
        {difficulty_fact(difficulty), best.seed
                                          ? TR_FILL("Best shift: {1}", shift_summary(best).text)
                                          : phrase_of(tr("No shift has been worked yet."))},
    };
    if (shift.seed) bulletin.facts[2] = TR_FILL("Under way: {1}", shift_summary(shift).text);
    draw_scrim(app, canvas, 0.72f);
    draw_bulletin(app, canvas, &bulletin);
}

const Screen SHIFT_SCREEN = {lay_out_shift, answer_shift, update, .draw = draw_shift};

// `ScreenState.step` is the day, so that midnight does not change the haunt under the player's hand.
static const Record *days_record(const App *app) {
    return progress_record(&app->progress, outing_daily_record(app->visit.step).text,
                           app->settings.difficulty);
}

static void enter_daily(App *app) { app->visit.step = outing_today(app); }

static void lay_out_daily(App *app) {
    static const Choice NEW[] = {{START, TR_LATER("Go in")}, {BACK, TR_LATER("Back")}};
    static const Choice DONE[] = {{START, TR_LATER("Play it again")},
                                  {SHARE, TR_LATER("Share the result")},
                                  {BACK, TR_LATER("Back")}};
    if (days_record(app))
        add_button_row(&app->visit.menu, DONE, COUNT_OF(DONE));
    else
        add_button_row(&app->visit.menu, NEW, COUNT_OF(NEW));
}

static void answer_daily(App *app, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK)
        answer_by_going_back(app, answer);
    else if (answer.id == SHARE && days_record(app))
        outing_share(app, app->visit.step, days_record(app));
    else
        outing_start_daily(app, app->visit.step);
}

static void draw_daily(App *app, const Canvas *canvas) {
    const Record *record = days_record(app);
    Phrase date = outing_date(app->visit.step);
    Bulletin bulletin = {
        tr("DUE TODAY"),
        tr("Daily haunt"),
        tr("The same haunt for everyone, until midnight UTC. It is gentlest on Monday and worst on "
           "Sunday. Try as often as you like, and share your best."),
        "ui/hourglass.png",
        {difficulty_fact(app->settings.difficulty), phrase_of(tr("Not cleared yet."))},
        date.text,
        record ? COLOUR_GREEN_INK : COLOUR_RED_INK,
    };
    if (record) {
        bulletin.facts[1] = TR_FILL("Best score: {1}", phrase_number(record->score).text);
        bulletin.facts[2] =
            TR_FILL("Best time: {1}", phrase_clock(record->ticks / TICKS_PER_S).text);
    }
    draw_scrim(app, canvas, 0.72f);
    draw_bulletin(app, canvas, &bulletin);
}

const Screen DAILY_SCREEN = {lay_out_daily, answer_daily, update, .draw = draw_daily,
                             .enter = enter_daily};
