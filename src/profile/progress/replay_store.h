// replay_store.h: the folder that has a replay of each record. Of two replays of one record the
// better stays, going by what they hold, so it does not matter which game saves first.
//
// A replay goes in by two steps, with the progress saved between them. It is first written as
// NAME.ovr.new, and from then on any game's next save will finish the work: a kill can part neither
// a record from its replay nor a replay from its record.
#pragma once

#include "os/file.h"
#include "profile/progress/progress.h"

// "library-1.normal.2.ovr", and for the first edition "library-1.normal.ovr".
const char *best_run_name(Arena *arena, const Record *record);
bool best_run_name_is_valid(const char *name);

// Whether the folder has the very run that the record's score is from.
bool best_run_is_stored(const char *folder, const Record *record);

// The rest wait for the disk. Hold the folder's lock, for other games, from the first to the last.

typedef enum { OFFER_TAKEN, OFFER_DAMAGED, OFFER_NOT_WRITTEN } OfferResult;
OfferResult replay_store_offer(const char *folder, const char *name, Bytes replay, Error *error);

// The paths of the replays that have been offered.
Paths replay_store_offered(Arena *arena, const char *folder);

// Merges the records that those replays earned.
void replay_store_add_records(const Paths *offered, Progress *progress);

// Once that progress has been saved: puts each in its place, or drops it for a better one.
bool replay_store_settle(const Paths *offered, const Progress *progress, Error *error);
