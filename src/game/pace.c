#include "game/pace.h"

#include <float.h>
#include <math.h>

#define USUAL_REFRESH_HZ 60
#define SETTLED_S 1.0  // by when a menu has finished answering
#define MAX_DOZE_S 0.1 // the music is fed once a frame

static double refresh_period_s(PaceFacts facts) {
    return 1.0 / (facts.refresh_hz > 0 ? facts.refresh_hz : USUAL_REFRESH_HZ);
}

static double cap_period_s(PaceFacts facts) {
    return facts.frame_cap_hz > 0 ? 1.0 / facts.frame_cap_hz : 0;
}

double pace_period_s(PaceFacts facts) {
    return fmax(facts.no_vsync ? FLT_MIN : refresh_period_s(facts), cap_period_s(facts));
}

Rest pace_rest(PaceFacts facts) {
    double period_s = refresh_period_s(facts);
    // A little short, so that where the display does set the pace no refresh is missed.
    double least_s = facts.no_vsync && !facts.in_menu ? 0 : 0.95 * period_s;
    least_s = fmax(least_s, cap_period_s(facts));
    Rest rest = {.pace_s = fmax(least_s - facts.spent_s, 0)};
    // A machine that cannot keep up would otherwise never rest, however long it sat paused.
    bool labours = facts.spent_s > 1.5 * period_s;
    if (facts.minimised || facts.undrawn)
        rest.doze_s = MAX_DOZE_S;
    else if (labours && facts.in_menu && facts.untouched_s > SETTLED_S)
        rest.doze_s = fmin(facts.spent_s, MAX_DOZE_S);
    return rest;
}

Drawing pace_drawing(PaceFacts facts) {
    if (facts.minimised) return DRAW_NOTHING;
    return facts.in_menu && facts.untouched_s > SETTLED_S ? DRAW_CHANGES : DRAW_ALWAYS;
}
