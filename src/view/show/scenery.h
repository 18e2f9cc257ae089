// scenery.h: shows the stage: the building or the beach, its props, and the glow round its lights.
#pragma once

#include "view/show/facets.h"

typedef struct {
    uint32_t *by_distance; // room for sorting every piece, furnishing and patch
    uint32_t *pieces;      // those among them that are pieces
    uint8_t *seen_by, *distances_m;
    Facets facets;
    DrawList sea;
    Outdoors outdoors;
} Scenery;

// Also gives the most draws that the stage can ever add to one list.
Scenery scenery_create(Arena *arena, const Stage *stage, uint32_t *most_draws);

void scenery_show(Scenery *scenery, const Moment *moment);

// Halos round lamps, and shafts of moonlight under windows.
void scenery_show_glows(const Moment *moment);
