// optic_actors.h: mirrors, sensors and fixed beams, and the beams that run between them.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_PARTS];
    float turned_s[LEVEL_MAX_PARTS]; // when each mirror last began to turn, by the view's clock
} OpticActors;

static inline bool part_is_optic(const Part *part) {
    return part->kind == PART_MIRROR || part->kind == PART_SENSOR || part->kind == PART_BEAM;
}

void optic_actors_start(OpticActors *actors, const LevelGeometry *geometry);
void optic_actors_tick(OpticActors *actors, Particles *particles, const TickContext *tick);
void optic_actors_draw(const OpticActors *actors, const DrawContext *context);
