// tail.h: what a ghost has instead of legs. It curls up to one side, so that it shows from the
// front, and fades as it goes.
#pragma once

#include "ghosts/kit/figure.h"

typedef struct {
    uint32_t root, tip, wisps;
    float girth_m; // the radius at the waist
    int rings, sides;
} Tail;

// `tail` must last until the figure is saved.
void tail_sculpt(Figure *figure, const Tail *tail);
