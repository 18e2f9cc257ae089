// ink.h: ghost ink. Until the beam shows it there is only a shimmer; then writing spreads from left
// to right, footprints walk their way, or arrows run.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    Mesh strips;                             // a unit square, cut from left to right
    const Texture *writing[LEVEL_MAX_PARTS]; // or NULL
} Inks;

void inks_create(Inks *inks, const LevelGeometry *geometry);
void inks_tick(Particles *particles, const TickContext *tick);
void inks_draw(const Inks *inks, const DrawContext *context);
