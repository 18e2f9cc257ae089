// hazard_actors.h: carts, chandeliers, thrown furniture, kegs and moonlight in motion; the ground
// that each will strike; and the marks on traps that are worth springing.
#pragma once

#include "scene/actors/draw_context.h"

enum { MAX_MARKED_TRAPS = 256 };

typedef struct {
    const NodeModel *keg;
    uint32_t trap_count;
    uint16_t traps[MAX_MARKED_TRAPS]; // the props that can be shoved or rung
    float alarm;                      // 1 while a ghost is after the player
    int32_t chandelier;               // 1 + the index of the last that was brittle, or 0
    float brittle;                    // 0 to 1
} HazardActors;

void hazard_actors_start(HazardActors *hazards, const LevelGeometry *geometry);
void hazard_actors_tick(HazardActors *hazards, const TickContext *tick);
void hazard_actors_draw(const HazardActors *hazards, const DrawContext *context);
