// spans.h: barriers that are footing: planks, rafts and sandbars. The cells under one can be walked
// on, at the height of its deck, and are still drawn as the water or the pit that they are. What
// keeps a walker off a span that is not there is the barrier itself.
#pragma once

#include "level/level.h"

typedef enum {
    SPAN_PLANKS,   // slope from bank to bank
    SPAN_RAFT,     // lies level, halfway between the banks
    SPAN_SANDBAR,  // is the ground itself: it may lie on sand, which the sea then scours away
    SPAN_FLOATING, // a flood's raft, which rides on the sea
} SpanKind;

typedef struct {
    uint8_t kind; // SpanKind
    Vec2 centre_m, along;
    float half_length_m, half_width_m;
    float back_m, front_m; // the heights of its two ends; `along` points to the front
} Span;

// Of a part that `spans`. Its length is the way from bank to bank.
Span level_span(const Level *level, const Part *part);

// The same with its ends at the heights of its banks, whatever its kind.
Span level_span_banks(const Level *level, const Part *part);

float span_height_m(const Span *span, Vec2 at_m);

// How far outside it a point is, by the farther of its two axes; negative within.
float span_outside_m(const Span *span, Vec2 at_m);

// Fills in Cell.spanned and Cell.span_m, once the cells and the parts are final.
void level_lay_spans(Level *level);
