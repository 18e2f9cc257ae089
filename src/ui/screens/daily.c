// The notice that opens the daily haunt.
#include "ui/widgets/bulletin.h"

enum { START, SHARE, BACK };

// `self->step` is the day, so that midnight does not change the haunt under the player's hand.
static const Record *days_record(const ScreenContext *context) {
    return progress_latest_record(context->progress, daily_record_name(context->self->step).text,
                                  context->settings->difficulty);
}

static void enter(ScreenContext *context) { context->self->step = context->today; }

static void lay_out(ScreenContext *context) {
    static const Choice NEW[] = {{START, TR_LATER("Go in")}, {BACK, TR_LATER("Back")}};
    static const Choice DONE[] = {{START, TR_LATER("Play it again")},
                                  {SHARE, TR_LATER("Share the result")},
                                  {BACK, TR_LATER("Back")}};
    if (days_record(context))
        add_button_row(&context->self->menu, DONE, COUNT_OF(DONE));
    else
        add_button_row(&context->self->menu, NEW, COUNT_OF(NEW));
}

static void answer(ScreenContext *context, MenuAnswer answer) {
    if (answer.verb != MENU_CHOSEN || answer.id == BACK)
        answer_by_going_back(context, answer);
    else if (answer.id == SHARE && days_record(context))
        REQUEST(context, REQUEST_SHARE_DAILY, context->self->step);
    else
        REQUEST(context, REQUEST_PLAY_DAILY, context->self->step);
}

static void draw(const ScreenContext *context, const Canvas *canvas) {
    const Catalogue *language = canvas->language;
    const Record *record = days_record(context);
    Phrase date = daily_date(context->self->step);
    Bulletin bulletin = {
        tr(language, "DUE TODAY"),
        tr(language, "Daily haunt"),
        tr(language,
           "The same haunt for everyone, until midnight UTC. It is gentlest on Monday and worst on "
           "Sunday. Try as often as you like, and share your best."),
        "ui/hourglass.png",
        {difficulty_fact(language, context->settings->difficulty),
         phrase_of(tr(language, "Not cleared yet."))},
        date.text,
        record ? COLOUR_GREEN_INK : COLOUR_RED_INK,
        daily_fittings(context->self->step),
    };
    if (record) {
        bulletin.facts[1] =
            TR_FILL(language, "Best score: {1}", phrase_number(language, record->score).text);
        bulletin.facts[2] =
            TR_FILL(language, "Best time: {1}", phrase_clock(record->ticks / TICKS_PER_S).text);
    }
    draw_scrim(context, canvas, 0.72f);
    draw_bulletin(context, canvas, &bulletin);
}

const Screen DAILY_SCREEN = {lay_out,      answer,         load_menus,
                             .draw = draw, .enter = enter, .name = "daily"};
