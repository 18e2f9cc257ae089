// chunks.h: shows the building and the cliffs. A chunk holds both sides of its walls and parts of
// several rooms, so each of its facets is culled by itself, and those left make one draw for each
// material.
#pragma once

#include "scene/actors/draw_context.h"

typedef struct {
    Mesh chosen;     // the geometry's vertices, and this frame's indices
    uint32_t *spare; // room for as many again
} Facets;

enum { FACETS_MOST_DRAWS = 2 * PIECE_BATCH_COUNT };

Facets facets_create(Arena *arena, const LevelGeometry *geometry);

// `pieces` numbers those in view, nearest first, and `seen_by` is indexed by that number.
void chunks_draw(Facets *facets, const DrawContext *context, const uint32_t *pieces, uint32_t count,
                 const uint8_t *seen_by);
