// portraits.h: the pictures of the catalogue's open section, painted a few at a time.
#pragma once

#include "content/collection.h"
#include "scene/assets.h"

typedef struct {
    Texture texture;
    const char *model; // that it shows, or NULL
} Portrait;

// Zeroed is empty and ready.
typedef struct {
    Arena arena;
    Portrait small[MAX_SECTION_ENTRIES], large;
} Portraits;

// A frame's share: the large one for the entry `shown`, and a few of the small.
void portraits_paint_step(Portraits *portraits, Assets *assets, Section section, int shown);

// NULL until it shows that entry.
const Texture *portrait_if_of(const Portrait *portrait, const CollectionEntry *entry);
