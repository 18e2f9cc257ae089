// cliffs.h: rock cells and cave roofs as one craggy skin. A density says how far inside the rock a
// point is, and "surface nets" wraps it: one vertex in each cube of a lattice that the surface
// passes through, and one facet across each lattice edge that it cuts.
#pragma once

#include "scene/geometry/builder.h"

typedef struct Cliffs Cliffs;

// Also notes in the geometry's `opaque_to_m` what the rock surely hides.
const Cliffs *cliffs_create(Builder *builder);

// (x, y) is the chunk's first cell, which may be in the margin outside the map.
void cliffs_build_chunk(const Cliffs *cliffs, Builder *builder, int x, int y);
