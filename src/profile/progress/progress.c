#include "profile/progress/progress.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

void progress_free(Progress *progress) {
    arena_free(&progress->arena);
    *progress = (Progress){0};
}

// What tells one item of a list from another.

static int order_pages(const void *left, const void *right) {
    const PageFound *a = left, *b = right;
    return a->chapter != b->chapter ? COMPARE(a->chapter, b->chapter) : COMPARE(a->id, b->id);
}

static int order_records(const void *left, const void *right) {
    const Record *a = left, *b = right;
    int order = strcmp(a->level, b->level);
    if (!order) order = COMPARE(a->difficulty, b->difficulty);
    return order ? order : COMPARE(a->first_edition, b->first_edition);
}

static int order_shifts(const void *left, const void *right) {
    return COMPARE(((const Shift *)left)->seed, ((const Shift *)right)->seed);
}

// What two accounts of the same item come to. Every tie is broken, or the order would matter.

static int compare_reach(Shift a, Shift b) {
    if (a.cleared != b.cleared) return COMPARE(a.cleared, b.cleared);
    if (a.score != b.score) return COMPARE(a.score, b.score);
    if (a.seed != b.seed) return COMPARE(a.seed, b.seed);
    if (a.difficulty != b.difficulty) return COMPARE(a.difficulty, b.difficulty);
    return a.offered != b.offered ? COMPARE(a.offered, b.offered) : COMPARE(a.fittings, b.fittings);
}

static Shift further_shift(Shift a, Shift b) { return compare_reach(a, b) >= 0 ? a : b; }

static void join_shifts(void *held, const void *other) {
    Shift *a = held;
    const Shift *b = other;
    *a = a->ended || b->ended ? (Shift){a->seed, .ended = true} : further_shift(*a, *b);
}

static void join_records(void *held, const void *other) {
    Record *a = held;
    const Record *b = other;
    a->stars = max_int(a->stars, b->stars);
    a->score = max_int(a->score, b->score);
    a->coins = max_int(a->coins, b->coins);
    a->ticks = min_int(a->ticks, b->ticks);
    a->won_min = max_int(a->won_min, b->won_min);
    if (strcmp(b->title, a->title) > 0) a->title = b->title;
}

static StoryPlace later_place(StoryPlace a, StoryPlace b) {
    if (a.playthrough != b.playthrough) return a.playthrough > b.playthrough ? a : b;
    return a.cleared > b.cleared ? a : b;
}

static Desk join_desks(Desk a, Desk b) {
    Desk both = (a.changes != b.changes ? a.changes > b.changes : a.worn > b.worn) ? a : b;
    both.bought = a.bought | b.bought;
    for (int i = 0; i < SECTION_COUNT; i++) both.entries[i] = a.entries[i] | b.entries[i];
    return both;
}

typedef struct {
    size_t item_bytes;
    int (*order)(const void *, const void *);
    void (*join)(void *held, const void *other); // NULL for a plain set
} ListRule;

// Sorts the items, and joins those that are the same one. Gives how many are left.
static uint32_t fold(void *items, uint32_t count, ListRule rule) {
    if (count == 0) return 0;
    qsort(items, count, rule.item_bytes, rule.order);
    char *bytes = items, *held = NULL;
    uint32_t left = 0;
    for (char *item = bytes; item < bytes + count * rule.item_bytes; item += rule.item_bytes) {
        if (!held || rule.order(held, item) != 0)
            held = memmove(bytes + left++ * rule.item_bytes, item, rule.item_bytes);
        if (rule.join) rule.join(held, item);
    }
    return left;
}

#define UNITE(out, a, b, list, order, join)                                                        \
    do {                                                                                           \
        for (uint32_t i = 0; i < (a)->list.count + (b)->list.count; i++)                           \
            *ARRAY_PUSH(&(out)->arena, &(out)->list) =                                             \
                i < (a)->list.count ? (a)->list.items[i] : (b)->list.items[i - (a)->list.count];   \
        (out)->list.count = fold((out)->list.items, (out)->list.count,                             \
                                 (ListRule){sizeof *(out)->list.items, order, join});              \
    } while (0)

bool progress_merge(Progress *into, const Progress *from) {
    Progress both = {.story = later_place(into->story, from->story),
                     .lessons = into->lessons | from->lessons,
                     .answered = into->answered | from->answered,
                     .revision = into->revision + 1};
    for (int i = 1; i < CAMPAIGN_LENGTH; i++) both.open[i] = into->open[i] || from->open[i];
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        both.best_shifts[i] = further_shift(into->best_shifts[i], from->best_shifts[i]);
    both.desk = join_desks(into->desk, from->desk);
    UNITE(&both, into, from, pages, order_pages, NULL);
    UNITE(&both, into, from, records, order_records, join_records);
    UNITE(&both, into, from, shifts, order_shifts, join_shifts);

    if (progress_equal(&both, into)) {
        progress_free(&both);
        return false;
    }
    for (uint32_t i = 0; i < both.records.count; i++)
        both.records.items[i].title = arena_format(&both.arena, "%s", both.records.items[i].title);
    progress_free(into);
    *into = both;
    return true;
}

bool record_equal(const Record *a, const Record *b) {
    return order_records(a, b) == 0 && a->stars == b->stars && a->score == b->score &&
           a->coins == b->coins && a->ticks == b->ticks && a->won_min == b->won_min &&
           strcmp(a->title, b->title) == 0;
}

static bool desk_equal(const Desk *a, const Desk *b) {
    return a->bought == b->bought && a->worn == b->worn && a->changes == b->changes &&
           memcmp(a->entries, b->entries, sizeof a->entries) == 0;
}

static bool shift_equal(Shift a, Shift b) { return compare_reach(a, b) == 0 && a.ended == b.ended; }

bool progress_equal(const Progress *a, const Progress *b) {
    bool same = a->story.playthrough == b->story.playthrough &&
                a->story.cleared == b->story.cleared && a->lessons == b->lessons &&
                a->answered == b->answered && memcmp(a->open, b->open, sizeof a->open) == 0 &&
                a->pages.count == b->pages.count && a->records.count == b->records.count &&
                a->shifts.count == b->shifts.count;
    for (int i = 0; same && i < DIFFICULTY_COUNT; i++)
        same = shift_equal(a->best_shifts[i], b->best_shifts[i]);
    for (uint32_t i = 0; same && i < a->pages.count; i++)
        same = order_pages(&a->pages.items[i], &b->pages.items[i]) == 0;
    for (uint32_t i = 0; same && i < a->records.count; i++)
        same = record_equal(&a->records.items[i], &b->records.items[i]);
    for (uint32_t i = 0; same && i < a->shifts.count; i++)
        same = shift_equal(a->shifts.items[i], b->shifts.items[i]);
    return same && desk_equal(&a->desk, &b->desk);
}

void progress_add_record(Progress *progress, Record record) {
    progress_merge(progress, &(Progress){.records = {&record, 1}});
}

void progress_add_page(Progress *progress, PageFound page) {
    progress_merge(progress, &(Progress){.pages = {&page, 1}});
}

void progress_add_lessons(Progress *progress, uint32_t lessons) {
    if (lessons & ~progress->lessons) progress_merge(progress, &(Progress){.lessons = lessons});
}

void progress_add_answer(Progress *progress, int question) {
    progress_merge(progress, &(Progress){.answered = 1u << question});
}

void progress_add_shift(Progress *progress, Shift shift) {
    Progress fact = {.shifts = {&shift, 1}};
    if (shift.cleared > 0)
        fact.best_shifts[shift.difficulty] =
            (Shift){shift.seed, shift.difficulty, shift.cleared, shift.score};
    progress_merge(progress, &fact);
}

void progress_begin_story(Progress *progress) {
    StoryPlace now = progress->story;
    int32_t playthrough = now.cleared == CAMPAIGN_LENGTH ? now.playthrough + 1 : 1;
    progress_merge(progress, &(Progress){.story = {playthrough, 0}});
}

void progress_win_chapter(Progress *progress, int chapter) {
    Progress fact = {0};
    fact.open[chapter] = fact.open[min_int(chapter + 1, CAMPAIGN_LENGTH - 1)] = true;
    if (chapter == progress->story.cleared)
        fact.story = (StoryPlace){max_int(progress->story.playthrough, 1), chapter + 1};
    progress_merge(progress, &fact);
}

int progress_next_chapter(const Progress *progress) {
    StoryPlace place = progress->story;
    bool under_way = place.playthrough > 0 && place.cleared < CAMPAIGN_LENGTH;
    return under_way ? place.cleared : NOT_IN_CAMPAIGN;
}

bool progress_has_page(const Progress *progress, PageFound page) {
    return progress->pages.count > 0 &&
           bsearch(&page, progress->pages.items, progress->pages.count, sizeof page, order_pages);
}

const Record *progress_record_like(const Progress *progress, const Record *like) {
    if (progress->records.count == 0) return NULL;
    return bsearch(like, progress->records.items, progress->records.count, sizeof *like,
                   order_records);
}

static const Record *find_record(const Progress *progress, const char *level, Record like) {
    if (strlen(level) >= sizeof like.level) return NULL;
    memcpy(like.level, level, strlen(level));
    return progress_record_like(progress, &like);
}

const Record *progress_record(const Progress *progress, const char *level, Difficulty difficulty) {
    return find_record(progress, level, (Record){.difficulty = (uint8_t)difficulty});
}

const Record *progress_latest_record(const Progress *progress, const char *level,
                                     Difficulty difficulty) {
    const Record *record = progress_record(progress, level, difficulty);
    Record first = {.difficulty = (uint8_t)difficulty, .first_edition = true};
    return record ? record : find_record(progress, level, first);
}

Shift progress_shift_under_way(const Progress *progress) {
    Shift furthest = {0};
    for (uint32_t i = 0; i < progress->shifts.count; i++)
        if (!progress->shifts.items[i].ended)
            furthest = further_shift(furthest, progress->shifts.items[i]);
    return furthest;
}

bool progress_knows_shift(const Progress *progress, int32_t seed) {
    return progress->shifts.count > 0 &&
           bsearch(&(Shift){seed}, progress->shifts.items, progress->shifts.count, sizeof(Shift),
                   order_shifts);
}

bool record_name_is_valid(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 0 && !name[length] && length < RECORD_NAME_BYTES;
}
