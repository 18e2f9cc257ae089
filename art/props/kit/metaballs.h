// metaballs.h: limbs that flow into each other with no seam, as a thumb does into its palm.
#pragma once

#include "props/kit/kit.h"

// A rod with round ends, which tapers from one knot to the other.
typedef struct {
    Knot from_m, to_m;
} Limb;

// One skin over all the limbs. Those that come within `blend_m` of each other are webbed
// together. Its triangles are about `cell_m` across.
void metaballs(float cell_m, float blend_m, const Limb *limbs, int count);
#define METABALLS(cell_m, blend_m, ...) metaballs(cell_m, blend_m, LIST(Limb, __VA_ARGS__))
