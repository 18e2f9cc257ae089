// lairs.h: the picture or the patch of sand that a ghost hides in, and the tell that gives it away.
#pragma once

#include "scene/actors/draw_context.h"
#include "sim/ghost_queries.h"

typedef struct {
    bool in_picture;
    Vec3 at_m; // the middle of the canvas, or the surface of the sand
    Vec3 out;  // the way that the ghost will come
} Lair;

Lair lair_of(const Level *level, const GhostSnapshot *ghost);

// A face, ripples and a cold light, which swell as the ghost stirs. `strength` is from 0 to 1.
void lair_draw_tell(const DrawContext *context, const GhostSnapshot *ghost, float strength);
