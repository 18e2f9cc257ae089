// chest_actors.h: the chests that the treasure is dug up in. One shows its lid in the hole, comes
// up by tugs, hops on to the rim, leaks light as it is unlatched, and throws its lid back on a
// fountain of coins. The piece itself is drawn with the other finds.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    const NodeModel *model;
    Timer hops[LEVEL_MAX_THINGS];
    ThingSnapshot hopped_from[LEVEL_MAX_THINGS];
} ChestActors;

void chest_actors_start(ChestActors *chests, const LevelGeometry *geometry);
void chest_actors_tick(ChestActors *chests, Particles *particles, const TickContext *tick);
void chest_actors_draw(const ChestActors *chests, const DrawContext *context);
