// option_rows.h: the pages of the options, and the rows on each: the lines of option_table.h, the
// bindings and a few buttons. options.c works them and options_draw.c draws them, by their kinds.
#pragma once

#include "ui/widgets/fields.h"

typedef struct {
    const char *title, *help; // in English
} Page;

extern const Page PAGES[PAGE_COUNT];

// NULL past the last.
const OptionRow *page_row(int page, int index);

// In English.
const char *action_label(Action action);
