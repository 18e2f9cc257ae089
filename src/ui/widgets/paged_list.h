// paged_list.h: a list on a card, with buttons to turn its page and to go back. A row's id is its
// place in the whole list, and `self->step` is the page.
#pragma once

#include "ui/widgets/widgets.h"

enum { PAGED_LIST_EXTRA = -3 }; // the id of `extra_button`

typedef struct {
    Rect area;
    int usual_rows_per_page; // fewer fit for touch
    int count;
    const char *extra_button; // in English, or NULL
} PagedList;

int paged_list_page_count(const ScreenContext *context, PagedList list);

// The rows come first in the menu. The buttons after them have negative ids.
void paged_list_lay_out(ScreenContext *context, PagedList list);

// Turns the page, or goes back. True if a row or the extra button was chosen instead.
bool paged_list_answer(ScreenContext *context, PagedList list, MenuAnswer answer);

// Shows the page that has this row, and gives the row the focus.
void paged_list_turn_to(ScreenContext *context, PagedList list, int row);

// "1 of 3"
Phrase paged_list_page_number(const ScreenContext *context, PagedList list);

// What goes behind the row at this place in the menu.
void paged_list_draw_row_backing(const Menu *menu, const Canvas *canvas, int index);
