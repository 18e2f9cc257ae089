// typeset.h: where glyphs go and where lines break, for the canvas and for signs alike.
#pragma once

#include "text/font.h"

typedef struct {
    Fonts *fonts;
    Face face;
    float tracking_em; // extra space between glyphs
} Typesetter;

// Part of a text.
typedef struct {
    const char *start, *end;
} TextSpan;

TextSpan span_of(const char *text);

// Walks along one line: for (Pen pen = {.rest = line}; pen_next(&setter, &pen);) ...
typedef struct {
    TextSpan rest;
    Glyph glyph;
    float at_em;  // the origin of `glyph`
    float end_em; // the width so far
} Pen;

bool pen_next(const Typesetter *setter, Pen *pen);

float typeset_width_em(const Typesetter *setter, TextSpan line);

// Takes the next line off `*text`: up to a newline, or as many words as fit. A word that is wider
// than a line is broken. False when no text is left.
bool typeset_next_line(const Typesetter *setter, const char **text, float width_em, TextSpan *out);

// The width at which the text up to the next newline wraps into as many lines as at `width_em`, but
// even ones, so that no word is left alone on the last. Long paragraphs keep `width_em`.
float typeset_even_width_em(const Typesetter *setter, const char *text, float width_em);

typedef struct {
    float size; // of an em, in the box's units
    int line_count;
} TextFit;

// The largest size between the two limits at which the wrapped text fits a box with no word
// broken; the smallest size when none does. Lines are `leading_em` apart.
TextFit typeset_fit(const Typesetter *setter, const char *text, float width, float height,
                    float leading_em, float min_size, float max_size);
