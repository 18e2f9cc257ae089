// lairs.h: the picture, furniture or sand that a ghost hides in, and the tell that gives it away.
#pragma once

#include "scene/actors/draw_context.h"
#include "sim/ghost_queries.h"

typedef enum { LAIR_SAND, LAIR_PICTURE, LAIR_FURNITURE } LairKind;

typedef struct {
    LairKind kind;
    Vec3 at_m; // the surface of the sand, the middle of the canvas, or high in the furniture
    Vec3 out;  // the way that the ghost will come
} Lair;

Lair lair_of(const Level *level, const GhostSnapshot *ghost);

// A face, ripples and a cold light, which swell as the ghost stirs. `strength` is from 0 to 1.
void lair_draw_tell(const DrawContext *context, const GhostSnapshot *ghost, float strength);

// The transform of a prop, which heaves while a ghost wears it.
mat4s lair_breathing(const DrawContext *context, uint32_t prop, mat4s transform);
