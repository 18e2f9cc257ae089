// journal.h: the pages of the log found so far. It keeps its own copies, so they outlast the level.
#pragma once

#include "level/level.h"

enum { JOURNAL_MAX_PAGES = 64 };

typedef struct {
    const char *title, *text; // in English
    const char *sketch;       // an image such as "sketches/anchor.png", or NULL
} JournalPage;

typedef struct {
    Arena arena;
    JournalPage pages[JOURNAL_MAX_PAGES];
    int count;
    int open_at; // the page found or read last
    int leaf;    // of that page, if it has several
} Journal;

// Opens the journal at this clue, adding it unless it was found before. A full journal loses its
// oldest page.
void journal_add(Journal *journal, const Thing *clue);
void journal_free(Journal *journal);
