#include "ui/models/journal.h"

#include <string.h>

#include "level/level_file.h"

void journal_add(Journal *journal, const Thing *clue) {
    journal->leaf = 0;
    for (int i = 0; i < journal->count; i++) {
        const JournalPage *page = &journal->pages[i];
        if (strcmp(page->title, clue->title) == 0 && strcmp(page->text, clue->text) == 0) {
            journal->open_at = i;
            return;
        }
    }
    if (journal->count == JOURNAL_MAX_PAGES)
        memmove(journal->pages, journal->pages + 1, (size_t)--journal->count * sizeof(JournalPage));
    Arena *arena = &journal->arena;
    journal->open_at = journal->count++;
    journal->pages[journal->open_at] = (JournalPage){
        .title = arena_format(arena, "%s", clue->title),
        .text = arena_format(arena, "%s", clue->text),
        .sketch = clue->sketch[0] ? arena_format(arena, "sketches/%s.png", clue->sketch) : NULL,
        .id = clue->id,
    };
}

void journal_free(Journal *journal) {
    arena_free(&journal->arena);
    *journal = (Journal){0};
}

void journal_begin_level(Journal *journal, bool is_story) {
    if (!is_story || !journal->is_story) journal_free(journal);
    journal->is_story = is_story;
}

static void add_pages_of(Journal *journal, const Progress *progress, const SearchPath *search,
                         int chapter) {
    Arena scratch = {0};
    Level level;
    if (level_load(&scratch, search, CAMPAIGN_NAMES[chapter], &level, &(Error){0}))
        for (uint32_t i = 0; i < level.things.count; i++) {
            const Thing *thing = &level.things.items[i];
            if (thing->kind == THING_CLUE &&
                progress_has_page(progress, (PageFound){chapter, thing->id}))
                journal_add(journal, thing);
        }
    arena_free(&scratch);
}

void journal_fill(Journal *journal, const Progress *progress, const SearchPath *search) {
    if (journal->story_page_count == progress->pages.count) return;
    journal->story_page_count = progress->pages.count;
    int count = journal->count, open_at = journal->open_at, leaf = journal->leaf;
    for (uint32_t i = 0; i < progress->pages.count; i++)
        if (i == 0 || progress->pages.items[i].chapter != progress->pages.items[i - 1].chapter)
            add_pages_of(journal, progress, search, progress->pages.items[i].chapter);
    if (count == 0) return;
    journal->open_at = open_at;
    journal->leaf = leaf;
}
