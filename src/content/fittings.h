// fittings.h: what the night desk sells. A fitting is a row that scales a few of the rules'
// numbers, some for the better and some for the worse. The sim, the view and the bots all ask
// fittings_scale(), and none of them knows a fitting by name.
//
// There is no stat for health. No row shortens the beam, slows the walk or quickens the sprint, so
// what `check` proves of a level holds whatever is worn.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Replays store these numbers: add at the end.
typedef enum {
    FITTING_WIDE_LENS,
    FITTING_NARROW_LENS,
    FITTING_CRANK,
    FITTING_BIG_BATTERY,
    FITTING_WICK,
    FITTING_REEL,
    FITTING_STAMP,
    FITTING_SLIPPERS,
    FITTING_SKATES,
    FITTING_THIMBLE,
    FITTING_SARDINES,
    FITTING_LONG_SHOVEL,
    FITTING_COUNT
} Fitting;

enum { MAX_WORN = 2, ALL_FITTINGS = (1 << FITTING_COUNT) - 1 };

typedef uint16_t Fittings; // a bit for each

typedef enum {
    STAT_BEAM_SPREAD,
    STAT_BEAM_REACH,
    STAT_BEAM_POWER, // against ghosts
    STAT_BATTERY_LIFE,
    STAT_RECHARGE_DELAY,
    STAT_RECHARGE_STILL, // these four are rates; one of each pair applies
    STAT_RECHARGE_MOVING,
    STAT_RECHARGE_LAMPLIT,
    STAT_RECHARGE_DARK,
    STAT_KINDLE_RATE,
    STAT_HOOK_HEALTH, // at which a ghost is hooked
    STAT_PULL_RATE,
    STAT_DRAG,       // of a hooked ghost on the player
    STAT_LINE_DRAIN, // of the battery, while one is hooked
    STAT_BLAST,      // of a slam: its reach and its harm
    STAT_WALK_SPEED,
    STAT_SPRINT_TIME,
    STAT_GRIP,  // how quickly the player starts and stops
    STAT_NOISE, // how far off ghosts notice the player, and how soon a calm ends
    STAT_SEARCH_RATE,
    STAT_CAT_PATIENCE, // before it leads the way
    STAT_DIG_RATE,
    STAT_DIG_WIDTH, // within which a hole finds things
    STAT_COUNT
} Stat;

typedef enum { CURRENCY_STARS, CURRENCY_COINS, CURRENCY_COUNT } Currency;

typedef struct {
    const char *name;                  // in files, on the command line, and of its icon
    const char *title, *gives, *takes; // in English
    const char *remark;
    Currency currency;
    int32_t price;
    float scales[STAT_COUNT]; // 0 leaves a stat alone
} FittingInfo;

extern const FittingInfo FITTINGS[FITTING_COUNT];

static inline Fittings fitting_bit(Fitting fitting) { return (Fittings)(1u << fitting); }
static inline bool fittings_have(Fittings set, Fitting fitting) { return set >> fitting & 1; }

int fittings_count(Fittings set);

// The one at this place in the set, from 0; FITTING_COUNT past the last.
Fitting fittings_at(Fittings set, int place);

// FITTING_COUNT for a name that is none's.
Fitting fitting_named(const char *name);

// What a stat is multiplied by. Exactly 1 with none, so such a run has the bits of the plain rules.
float fittings_scale(Fittings worn, Stat stat);

// Of the battery's rate of recharge, which four stats have a say in.
float fittings_recharge_scale(Fittings worn, bool still, bool lamplit);

// So many of those in `from`, the same for the same seed.
Fittings fittings_draw(Fittings from, int count, uint64_t seed);
