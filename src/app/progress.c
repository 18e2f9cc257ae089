#include "app/progress.h"

#include <string.h>

void progress_free(Progress *progress) {
    arena_free(&progress->arena);
    *progress = (Progress){0};
}

static Record *find_record(const Progress *progress, const char *level, Difficulty difficulty) {
    for (uint32_t i = 0; i < progress->records.count; i++) {
        Record *record = &progress->records.items[i];
        if (record->difficulty == difficulty && strcmp(record->level, level) == 0) return record;
    }
    return NULL;
}

const Record *progress_record(const Progress *progress, const char *level, Difficulty difficulty) {
    return find_record(progress, level, difficulty);
}

void progress_add_record(Progress *progress, Record record) {
    Record *held = find_record(progress, record.level, record.difficulty);
    if (held) {
        held->stars = max_int(held->stars, record.stars);
        held->score = max_int(held->score, record.score);
        held->ticks = min_int(held->ticks, record.ticks);
    } else if (progress->records.count < PROGRESS_MAX_RECORDS) {
        record.title = arena_format(&progress->arena, "%s", record.title);
        *ARRAY_PUSH(&progress->arena, &progress->records) = record;
    }
}

void progress_add_page(Progress *progress, PageFound page) {
    for (uint32_t i = 0; i < progress->pages.count; i++) {
        const PageFound *held = &progress->pages.items[i];
        if (held->chapter == page.chapter && held->id == page.id) return;
    }
    if (progress->pages.count < PROGRESS_MAX_PAGES)
        *ARRAY_PUSH(&progress->arena, &progress->pages) = page;
}

bool progress_add_shift(Progress *progress, Shift shift) {
    Shift *best = &progress->best_shifts[shift.difficulty];
    bool better = shift.cleared > best->cleared ||
                  (shift.cleared == best->cleared && shift.score > best->score);
    if (better) *best = shift;
    return better;
}

void progress_set_chapter(Progress *progress, int32_t chapter) {
    progress->chapter = chapter;
    progress->chapter_unsaved = true;
}

void progress_set_shift(Progress *progress, Shift shift) {
    progress->shift = shift;
    progress->shift_unsaved = true;
}
