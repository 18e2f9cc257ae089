// direction_words.h: a page's directions as sentences, for the page itself and the HUD's note.
#pragma once

#include "sim/hunt/bearings.h"
#include "text/catalogue.h"

enum { MAX_DIRECTION_SENTENCES = 3 };

typedef struct {
    int count;
    Phrase sentences[MAX_DIRECTION_SENTENCES];
} DirectionWords;

DirectionWords direction_words(const Catalogue *language, const Level *level,
                               const Directions *directions);

// In English; "" for a prop that is no landmark.
const char *landmark_name(const Prop *prop);

// The first on a page whose thing is still buried, or NULL.
const Directions *directions_on_page(const Snapshot *now, uint32_t page);
