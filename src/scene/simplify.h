// simplify.h: coarser copies of a model, for when it is too far off for its bevels to show.
//
// Corners that share a place are joined, and the cheapest edges are pulled shut one after another.
// What an edge costs is how far that takes a corner from the planes that it has lain on, which
// include one through every open edge and every border between colours.
#pragma once

#include "scene/mesh.h"

// How far each copy may stray from the model; the first is the model itself.
enum { COARSENESS_COUNT = 5 };
extern const float COARSENESS_ERROR_M[COARSENESS_COUNT];

typedef struct {
    uint32_t first, count;
} IndexRange;

typedef ARRAY(uint32_t) VertexNumbers;

// Appends to the mesh a copy of `ranges[0]` for each further range; where little would be saved, a
// range is the one before it. A corner that has moved is a new vertex, and `origins` gains the
// number of the one that it was. Arrays grow in `scratch`.
void simplify(Arena *scratch, Mesh *mesh, IndexRange ranges[COARSENESS_COUNT],
              VertexNumbers *origins);
