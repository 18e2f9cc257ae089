// daily.h: the daily haunt is the level that a UTC date stands for, so everyone gets the same one
// with no server. Days are counted from 1970.
#pragma once

#include "generate/generate.h"
#include "profile/progress/game_mode.h"

GenerateDesc daily_level(int32_t day);

// From the level's name; 0 if it is no daily haunt.
int32_t daily_day_of_level(const char *name);

// One line that says how a haunt went and how to play it. `link_prefix` is as in AppDesc.
Phrase daily_share_record(const Catalogue *language, int32_t day, const Record *record,
                          const char *link_prefix);
Phrase daily_share_defeat(const Catalogue *language, int32_t day, Difficulty difficulty,
                          const Snapshot *end, const char *link_prefix);
