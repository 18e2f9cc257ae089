// landmarks.h: the places that the map names. They are found in the level's own props and cells, so
// a generated level or a maker's needs no marking up.
#pragma once

#include "ui/map/explored.h"

enum { MAX_LANDMARKS = 48 };

typedef struct {
    const char *name;   // in English
    const char *sketch; // sketches/NAME.png, or NULL
    Vec2 at_m;
    float size_m;
    bool on_a_page; // one of the level's pages has its sketch
} Landmark;

typedef struct {
    int count;
    Landmark items[MAX_LANDMARKS];
} Landmarks;

// Those that have been seen, most important first. Of a cluster of one kind, only the largest.
Landmarks landmarks_seen(const Explored *explored);
