// progress.h: what the player has earned. Nearly all of it only ever grows, so two records of it,
// from two games running at once or from an imported file, merge without losing anything.
#pragma once

#include "app/campaign.h"
#include "sim/sim.h"

enum { RECORD_NAME_BYTES = 48, PROGRESS_MAX_RECORDS = 8192, PROGRESS_MAX_PAGES = 256 };

// The best of each figure, which need not come from the same run.
typedef struct {
    char level[RECORD_NAME_BYTES]; // "library-1", "daily-2026-12-25" or "custom-" and a hash
    uint8_t difficulty;            // Difficulty
    const char *title;             // in English
    int32_t stars, score, ticks;
} Record;

// A page of the log: a level of the campaign, and the clue's id in Tiled.
typedef struct {
    int32_t chapter;
    uint32_t id;
} PageFound;

// A night shift.
typedef struct {
    int32_t seed;       // 0: there is none
    uint8_t difficulty; // Difficulty
    int32_t cleared, score;
} Shift;

typedef struct {
    Arena arena;
    bool open[CAMPAIGN_LENGTH]; // the first is open whatever this says
    ARRAY(PageFound) pages;     // in the order in which they were found
    ARRAY(Record) records;
    Shift best_shifts[DIFFICULTY_COUNT];
    uint32_t lessons; // a bit for each Lesson learnt

    // These two are replaced, not merged, by whichever game changed them last.
    int32_t chapter; // where Continue leads, from 1; 0 before the story and after it
    Shift shift;     // the one under way
    bool chapter_unsaved, shift_unsaved;
} Progress;

void progress_free(Progress *progress);

static inline bool progress_is_open(const Progress *progress, int chapter) {
    return chapter == 0 || progress->open[chapter];
}

// NULL until that level has been won at that difficulty.
const Record *progress_record(const Progress *progress, const char *level, Difficulty difficulty);

// Keeps whichever of its figures are better than those held. The title is copied.
void progress_add_record(Progress *progress, Record record);
void progress_add_page(Progress *progress, PageFound page);

// True if it is the best so far: by levels cleared, and then by score.
bool progress_add_shift(Progress *progress, Shift shift);

void progress_set_chapter(Progress *progress, int32_t chapter);
void progress_set_shift(Progress *progress, Shift shift);
