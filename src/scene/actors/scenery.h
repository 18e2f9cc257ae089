// scenery.h: draws the level geometry: the building or the beach, its props, and the glow round its
// lights.
#pragma once

#include "scene/effects/chunks.h"
#include "scene/furniture/furniture.h"

typedef struct {
    uint32_t *by_distance; // room for sorting every piece, prop instance and patch
    uint32_t *pieces;      // those among them that are pieces
    uint8_t *seen_by, *distances_m;
    Facets facets;
    DrawList sea;
    Outdoors outdoors;
} Scenery;

// Also gives the most draws that the geometry can ever add to one list.
Scenery scenery_create(Arena *arena, const LevelGeometry *geometry, uint32_t *most_draws);

void scenery_draw(Scenery *scenery, const Furniture *furniture, const DrawContext *context);

// Halos round lamps, and shafts of moonlight under windows.
void scenery_draw_glows(const DrawContext *context);
