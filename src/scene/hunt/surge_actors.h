// surge_actors.h: a great wave as it rears, breaks and runs out, with its spray.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    const NodeModel *model; // NULL in a level with no surge
} SurgeActors;

void surge_actors_start(SurgeActors *actors, const LevelGeometry *geometry);
void surge_actors_tick(Particles *particles, const TickContext *tick);
void surge_actors_draw(const SurgeActors *actors, const DrawContext *context);
