// options.h: what the working of the options and their drawing must agree on. They are a wide index
// card under a row of tabs, with help above its red rule and rows below.
#pragma once

#include "ui/screens/options/option_rows.h"

typedef struct {
    Rect card, tabs, help, rows, scroll_bar, back;
    float row_height; // the least
    float text_size;  // the form sizes its own text, since its rows grow with it
} OptionsLayout;

OptionsLayout options_layout(const ScreenContext *context);

#define FIELD_X 660.0f // sliders, boxes and choices begin here
#define FIELD_WIDTH 470.0f
#define SLIDER_WIDTH 350.0f

// The menu holds the tabs as one item, then the page's rows, whose ids are their places on the
// page, then the scroll bar if one is needed, and last the way back.
enum { ITEM_TABS = -1, ITEM_SCROLL_BAR = -2, ITEM_BACK = -3 };

// NULL if the item is not a row.
const OptionRow *options_row(const ScreenContext *context, int id);

typedef struct {
    int count, visible;
    float top, height; // of the first that is visible
} OptionsRows;

OptionsRows options_rows(const ScreenContext *context);

// A tab is as wide as its title needs, in the present language.
Rect options_tab(const ScreenContext *context, int page);

// Where one of an action's keys is on its row.
Rect options_slot(Rect row, int slot);

// Escape and Start, which stay on Pause.
bool options_slot_is_fixed(const ScreenContext *context, Action action, int slot);

void options_draw(const ScreenContext *context, const Canvas *canvas);
