#include "ui/models/journal.h"

#include <string.h>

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
    };
}

void journal_free(Journal *journal) {
    arena_free(&journal->arena);
    *journal = (Journal){0};
}
