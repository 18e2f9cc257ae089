// The notice that opens a night shift.
#include "ui/widgets/bulletin.h"

enum { START, START_AFRESH, BACK };

static void lay_out(ScreenContext *context) {
    static const Choice NEW[] = {{START, TR_LATER("Clock in")}, {BACK, TR_LATER("Back")}};
    static const Choice UNDER_WAY[] = {{START, TR_LATER("Go on with the shift")},
                                       {START_AFRESH, TR_LATER("Start a new shift")},
                                       {BACK, TR_LATER("Back")}};
    if (progress_shift_under_way(context->progress).seed)
        add_button_row(&context->self->menu, UNDER_WAY, COUNT_OF(UNDER_WAY));
    else
        add_button_row(&context->self->menu, NEW, COUNT_OF(NEW));
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK)
        answer_by_going_back(context, answer);
    else if (answer.id == START_AFRESH)
        request_question(
            context, (Question){TR_LATER("Start a new shift?"),
                                TR_LATER("The shift under way will be over for good. If it is your "
                                         "best, it stays on the rota."),
                                TR_LATER("Start a new shift"), TR_LATER("Keep this shift"),
                                REQUEST_PLAY_NEW_SHIFT});
    else
        REQUEST(context, REQUEST_PLAY_SHIFT);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    Shift shift = progress_shift_under_way(context->progress);
    Difficulty difficulty = shift.seed ? shift.difficulty : context->settings->difficulty;
    Shift best = context->progress->best_shifts[difficulty];
    Bulletin bulletin = {
        tr(language, "STAFF ROTA"),
        tr(language, "Night shift"),
        tr(language,
           "One haunt after another, each new and each worse than the last. Your health comes "
           "back between them. Get caught once, and the shift is over."),
        "ui/flashlight.png",
        {difficulty_fact(language, difficulty),
         best.seed ? TR_FILL(language, "Best shift: {1}", shift_summary(language, best).text)
                   : phrase_of(tr(language, "No shift has been worked yet."))},
    };
    bulletin.fittings = shift.fittings;
    if (shift.seed)
        bulletin.facts[2] =
            TR_FILL(language, "Under way: {1}", shift_summary(language, shift).text);
    draw_scrim(context, canvas, 0.72f);
    draw_bulletin(context, canvas, &bulletin);
}

const Screen SHIFT_SCREEN = {lay_out, answer, load_menus, .draw = draw, .name = "shift"};
