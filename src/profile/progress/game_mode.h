// game_mode.h: what a run is played for, and the name of the record that it can earn.
#pragma once

#include "profile/progress/progress.h"
#include "text/catalogue.h"

typedef enum { MODE_OTHER, MODE_STORY, MODE_SHIFT, MODE_DAILY } ModeKind;

typedef struct {
    ModeKind kind;
    int32_t day;                    // of a daily haunt, counted from 1970
    Shift shift;                    // as it stands
    char record[RECORD_NAME_BYTES]; // the name of its Record; "" if it can earn none
    struct {
        int32_t coins, lamps;
    } life; // found and lit in this one
    // Once it has ended:
    int32_t score_before; // the record until then, or 0
    bool best;            // it is a new record, or the best shift
} GameMode;

// Daily haunts and night shifts go by turns through the first themes. Counting in a later one would
// change the haunt of every day that has been.
enum { ALTERNATING_THEMES = 2 };

enum { DAY_S = 24 * 60 * 60 };

#define DAILY_RECORD_PREFIX "daily-"

Phrase daily_date(int32_t day); // "2026-12-25"
Phrase daily_record_name(int32_t day);

// What everyone wears in that day's haunt.
Fittings daily_fittings(int32_t day);

// The three to choose from before the shift's next level; none once the choice has been made.
Fittings shift_offer(Shift shift);

// A level from a file is known by what it holds: moving it keeps its record, and changing it does
// not.
Phrase custom_record_name(const Level *level);
