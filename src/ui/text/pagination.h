// pagination.h: a page of the log whose text is too long to read on one leaf runs on over several.
#pragma once

#include "ui/text/text.h"

typedef struct {
    const char *text; // from where this leaf begins to the end of the page
    TextStyle style;  // for text_paragraph, which then stops at the leaf's foot
    int count;        // of leaves in the page
} TextPage;

// The room that there is for text, in canvas units.
typedef struct {
    float width, first_height, later_height;
    float text_size; // the canvas's
} PageRoom;

// One leaf of a text, from 0. Past the last, it gives the last.
TextPage text_paginate(Fonts *fonts, const char *text, PageRoom room, int index);
