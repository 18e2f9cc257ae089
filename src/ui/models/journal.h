// journal.h: the pages of the log found so far. It keeps its own copies, so they outlast the level.
#pragma once

#include "assets/mods/search_path.h"
#include "content/questions.h"
#include "profile/progress/progress.h"

enum { JOURNAL_MAX_PAGES = 64 };

typedef struct {
    const char *title, *text; // in English
    const char *sketch;       // an image such as "sketches/anchor.png", or NULL
    uint32_t id;              // in Tiled
} JournalPage;

typedef struct {
    Arena arena;
    JournalPage pages[JOURNAL_MAX_PAGES];
    int count;
    int open_at; // the page found or read last
    int leaf;    // of that page, if it has several
    bool is_story;
    uint32_t story_page_count;         // of the progress, when the journal had them all
    uint8_t ruled_out[QUESTION_COUNT]; // a bit for each wrong answer that has been tried
} Journal;

// Opens the journal at this clue, adding it unless it was found before. A full journal loses its
// oldest page.
void journal_add(Journal *journal, const Thing *clue);
void journal_free(Journal *journal);

// The story's journal lasts from level to level; any other level starts with an empty one.
void journal_begin_level(Journal *journal, bool is_story);

// Adds the story's pages that were found on another visit, or elsewhere. The open page stays open.
void journal_fill(Journal *journal, const Progress *progress, const SearchPath *search);
