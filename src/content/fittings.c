#include "content/fittings.h"

#include <string.h>

#include "base/rng.h"
#include "content/translatable.h"

// clang-format off
const FittingInfo FITTINGS[FITTING_COUNT] = {
    [FITTING_WIDE_LENS] = {
        "wide-lens", TR_LATER("Wide lens"),
        TR_LATER("The beam is wide enough for a crowd."),
        TR_LATER("It burns more gently."),
        TR_LATER("Borrowed from the microfilm reader."),
        CURRENCY_STARS, 1, {[STAT_BEAM_SPREAD] = 2.6f, [STAT_BEAM_POWER] = 0.78f}},
    [FITTING_NARROW_LENS] = {
        "narrow-lens", TR_LATER("Narrow lens"),
        TR_LATER("The beam burns harder and reaches further."),
        TR_LATER("It is pencil thin, so your aim must be true."),
        TR_LATER("For reading the small print on a ghost."),
        CURRENCY_STARS, 2, {[STAT_BEAM_SPREAD] = 0.3f, [STAT_BEAM_REACH] = 1.4f,
                            [STAT_BEAM_POWER] = 1.4f}},
    [FITTING_CRANK] = {
        "crank", TR_LATER("Wind-up crank"),
        TR_LATER("Stand still, and you recharge three times as fast."),
        TR_LATER("On the move, you recharge slowly."),
        TR_LATER("The pencil sharpener will not miss it."),
        CURRENCY_STARS, 2, {[STAT_RECHARGE_STILL] = 3, [STAT_RECHARGE_MOVING] = 0.6f}},
    [FITTING_BIG_BATTERY] = {
        "big-battery", TR_LATER("Big battery"),
        TR_LATER("The beam lasts much longer."),
        TR_LATER("It fills slowly, and you soon tire of running."),
        TR_LATER("Out of the mobile library. Lift with your knees."),
        CURRENCY_STARS, 3, {[STAT_BATTERY_LIFE] = 1.5f, [STAT_RECHARGE_STILL] = 0.6f,
                            [STAT_RECHARGE_MOVING] = 0.6f, [STAT_SPRINT_TIME] = 0.6f}},
    [FITTING_WICK] = {
        "wick", TR_LATER("Lamplighter’s wick"),
        TR_LATER("Lamps catch at once, and recharge you twice as fast."),
        TR_LATER("In the dark, you recharge slowly."),
        TR_LATER("It has never liked being left alone."),
        CURRENCY_COINS, 4, {[STAT_KINDLE_RATE] = 4, [STAT_RECHARGE_LAMPLIT] = 2,
                            [STAT_RECHARGE_DARK] = 0.75f}},
    [FITTING_REEL] = {
        "reel", TR_LATER("Fishing reel"),
        TR_LATER("Ghosts are hooked sooner, and reeled in faster."),
        TR_LATER("They drag you about, and the line eats the battery."),
        TR_LATER("You should have seen the one that got away."),
        CURRENCY_STARS, 4, {[STAT_HOOK_HEALTH] = 1.5f, [STAT_PULL_RATE] = 1.4f, [STAT_DRAG] = 1.6f,
                            [STAT_LINE_DRAIN] = 1.4f}},
    [FITTING_STAMP] = {
        "stamp", TR_LATER("Brass date stamp"),
        TR_LATER("A slam hits twice as far and twice as hard."),
        TR_LATER("The line takes longer to pull taut."),
        TR_LATER("Due back: now."),
        CURRENCY_STARS, 3, {[STAT_BLAST] = 2, [STAT_PULL_RATE] = 0.75f}},
    [FITTING_SLIPPERS] = {
        "slippers", TR_LATER("Felt slippers"),
        TR_LATER("Ghosts hardly hear you, and the lulls are longer."),
        TR_LATER("You can run only a few steps."),
        TR_LATER("Quiet, please."),
        CURRENCY_COINS, 8, {[STAT_NOISE] = 0.6f, [STAT_SPRINT_TIME] = 0.3f}},
    [FITTING_SKATES] = {
        "skates", TR_LATER("Roller skates"),
        TR_LATER("You roll much faster than you walk."),
        TR_LATER("You slide, and ghosts tow you along."),
        TR_LATER("Confiscated. The sign only says no running."),
        CURRENCY_COINS, 14, {[STAT_WALK_SPEED] = 1.33f, [STAT_GRIP] = 0.35f, [STAT_DRAG] = 1.6f}},
    [FITTING_THIMBLE] = {
        "thimble", TR_LATER("Rubber thimble"),
        TR_LATER("You search furniture and open chests in a flash."),
        TR_LATER("The battery is slow to begin recharging."),
        TR_LATER("Turns pages well. Fumbles switches."),
        CURRENCY_COINS, 6, {[STAT_SEARCH_RATE] = 3, [STAT_RECHARGE_DELAY] = 1.8f}},
    [FITTING_SARDINES] = {
        "sardines", TR_LATER("Tin of sardines"),
        TR_LATER("The cat shows you the way much sooner."),
        TR_LATER("Ghosts smell you from afar, and the lulls are shorter."),
        TR_LATER("Sailors and cats agree on very little else."),
        CURRENCY_COINS, 2, {[STAT_CAT_PATIENCE] = 0.2f, [STAT_NOISE] = 1.4f}},
    [FITTING_LONG_SHOVEL] = {
        "long-shovel", TR_LATER("Long shovel"),
        TR_LATER("A hole finds things from twice as far."),
        TR_LATER("Every stroke is slower."),
        TR_LATER("Near enough is good enough."),
        CURRENCY_STARS, 3, {[STAT_DIG_WIDTH] = 2, [STAT_DIG_RATE] = 0.7f}},
};
// clang-format on

int fittings_count(Fittings set) {
    int count = 0;
    for (Fitting fitting = 0; fitting < FITTING_COUNT; fitting++)
        count += fittings_have(set, fitting);
    return count;
}

Fitting fittings_at(Fittings set, int place) {
    for (Fitting fitting = 0; fitting < FITTING_COUNT; fitting++)
        if (fittings_have(set, fitting) && place-- == 0) return fitting;
    return FITTING_COUNT;
}

Fitting fitting_named(const char *name) {
    Fitting fitting = 0;
    while (fitting < FITTING_COUNT && strcmp(name, FITTINGS[fitting].name) != 0) fitting++;
    return fitting;
}

float fittings_scale(Fittings worn, Stat stat) {
    float scale = 1;
    for (Fitting fitting = 0; fitting < FITTING_COUNT && worn >> fitting; fitting++)
        if (fittings_have(worn, fitting) && FITTINGS[fitting].scales[stat] != 0)
            scale *= FITTINGS[fitting].scales[stat];
    return scale;
}

float fittings_recharge_scale(Fittings worn, bool still, bool lamplit) {
    return fittings_scale(worn, still ? STAT_RECHARGE_STILL : STAT_RECHARGE_MOVING) *
           fittings_scale(worn, lamplit ? STAT_RECHARGE_LAMPLIT : STAT_RECHARGE_DARK);
}

Fittings fittings_draw(Fittings from, int count, uint64_t seed) {
    Rng rng = {seed};
    Fittings drawn = 0;
    for (; count > 0 && from != drawn; count--) {
        Fittings left = from & (Fittings)~drawn;
        drawn |= fitting_bit(fittings_at(left, (int)rng_below(&rng, fittings_count(left))));
    }
    return drawn;
}
