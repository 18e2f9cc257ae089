// desk.h: the night desk's accounts. No balance is stored: it is what the records have earned less
// the price of what has been bought, and both only grow. Two games that spend the same stars both
// keep their purchase, and the purse stays empty until it has been made up.
#pragma once

#include "profile/progress/progress.h"

// The best haul from each level of the story and each daily haunt, at any difficulty and of either
// edition.
int32_t desk_earned(const Progress *progress, Currency currency);
int32_t desk_purse(const Progress *progress, Currency currency);

// It is put on if there is room. Does nothing if it cannot be paid for.
void desk_buy(Progress *progress, Fitting fitting);

// Does nothing unless all have been bought, and are few enough.
void desk_wear(Progress *progress, Fittings worn);

// A negative index is ignored.
void desk_collect(Progress *progress, Section section, int index);

static inline bool desk_has_entry(const Progress *progress, Section section, int index) {
    return progress->desk.entries[section] >> index & 1;
}

int desk_entry_count(const Progress *progress, Section section);
