// mode.h: what a run earns. The story opens levels and keeps pages, a night shift goes on until a
// life is lost, and any other win is a record with its replay.
#pragma once

#include "game/run.h"
#include "profile/autosave.h"
#include "profile/progress/game_mode.h"

// As a run opens. One that was started for nothing in particular may turn out, by its level, to be
// of the story or a daily haunt.
GameMode mode_begin(GameMode wanted, const Run *run, int32_t today);

// What is worn in a level with this seed, outside a night shift: the desk's choice in the story,
// the day's in a daily haunt, and otherwise nothing.
Fittings mode_fittings(const char *level, uint64_t seed, const Progress *progress);

// At the start of each life: gives it the best run to race.
void mode_begin_life(GameMode *mode, Run *run, const Autosave *autosave);

// After each tick of play.
void mode_tick(GameMode *mode, const Run *run, Progress *progress, Autosave *autosave,
               int64_t utc_s);

// After the progress has changed: another game may turn out to have done better.
void mode_compare_again(GameMode *mode, const Run *run, const Progress *progress);
