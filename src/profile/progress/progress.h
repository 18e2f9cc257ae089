// progress.h: what the player has earned, as facts that only ever grow. Two records of it, from two
// games at once or from an import, have one merge that is commutative, associative and idempotent,
// so the order of saves cannot matter and none can set the player back.
//
// What seems to shrink is kept as a fact that grows: an ended shift is remembered as ended, and the
// story begun again is a later playthrough. Anything that is spent fits the same way, as one set of
// what was earned and another of what was bought. A new fact is a field, and a line in each of
// progress_merge and progress_equal.
#pragma once

#include "content/campaign.h"
#include "content/collection.h"
#include "sim/sim.h"

enum { RECORD_NAME_BYTES = 48 };

// The best of each figure, which need not come from the same run.
typedef struct {
    char level[RECORD_NAME_BYTES]; // "library-1", "daily-2026-12-25" or "custom-" and a hash
    uint8_t difficulty;            // Difficulty
    const char *title;             // in English
    int32_t stars, score, ticks;
    int32_t won_min; // when it was last won, in minutes since 1970
    bool
        first_edition; // won under the rules of 0.1.0, whose scores are not comparable with today's
    int32_t coins;     // the most that a win has brought out
} Record;

// A page of the log: a level of the campaign, and the clue's id in Tiled.
typedef struct {
    int32_t chapter;
    uint32_t id;
} PageFound;

// A night shift, which is known by its seed.
typedef struct {
    int32_t seed;       // 0: there is none
    uint8_t difficulty; // Difficulty
    int32_t cleared, score;
    bool ended;      // then only its seed is kept
    int32_t offered; // what `cleared` was when a fitting was last taken or declined
    Fittings fittings;
} Shift;

enum { MAX_DESK_CHANGES = 1 << 30 };

// desk.h does the sums.
typedef struct {
    Fittings bought, worn;
    int32_t changes;                 // of what is worn, so that a merge can tell the later choice
    uint32_t entries[SECTION_COUNT]; // of the catalogue, a bit for each
} Desk;

typedef struct {
    int32_t playthrough; // 0 before the story has been begun
    int32_t cleared;     // levels won in their order, in this playthrough
} StoryPlace;

// Zeroed is empty. Change it only by the functions below, which may move its items.
typedef struct {
    Arena arena;
    StoryPlace story;
    Desk desk;
    bool open[CAMPAIGN_LENGTH]; // the first is open whatever this says
    ARRAY(PageFound) pages;     // these three are sorted, and hold nothing twice
    ARRAY(Record) records;
    ARRAY(Shift) shifts;
    Shift best_shifts[DIFFICULTY_COUNT];
    uint32_t lessons;  // a bit for each Lesson learnt
    uint32_t answered; // a bit for each of STORY_QUESTIONS

    uint32_t revision; // goes up with each change, and is no part of the value
} Progress;

void progress_free(Progress *progress);

// The lists of `from` may be in any order, and repeat themselves. True if it held something new.
bool progress_merge(Progress *into, const Progress *from);
bool progress_equal(const Progress *a, const Progress *b);
bool record_equal(const Record *a, const Record *b);

// Each of these merges one fact.

void progress_add_record(Progress *progress, Record record);
void progress_add_page(Progress *progress, PageFound page);
void progress_add_lessons(Progress *progress, uint32_t lessons);
void progress_add_answer(Progress *progress, int question);
void progress_add_shift(Progress *progress, Shift shift); // as it now stands, ended or not
void progress_begin_story(Progress *progress);            // again, if it has been finished

// Opens the next level. Continue moves on only if this is the level that it led to.
void progress_win_chapter(Progress *progress, int chapter);

static inline bool progress_is_open(const Progress *progress, int chapter) {
    return chapter == 0 || progress->open[chapter];
}

// The chapter that Continue starts; NOT_IN_CAMPAIGN before the story and after it.
int progress_next_chapter(const Progress *progress);

bool progress_has_page(const Progress *progress, PageFound page);

// NULL until that level has been won at that difficulty, under today's rules.
const Record *progress_record(const Progress *progress, const char *level, Difficulty difficulty);

// The same, or failing that the first edition's.
const Record *progress_latest_record(const Progress *progress, const char *level,
                                     Difficulty difficulty);

// The one of the same level, difficulty and edition as `like`; or NULL.
const Record *progress_record_like(const Progress *progress, const Record *like);

// The furthest of those that have not ended. There are several only after an import.
Shift progress_shift_under_way(const Progress *progress);
bool progress_knows_shift(const Progress *progress, int32_t seed);

// A record's name becomes part of its replay's path, so it may hold nothing that leads elsewhere.
bool record_name_is_valid(const char *name);
