// part_actors.h: the barriers, movers, plates and sockets of a level's logic, each at its
// snapshot's place. Loads, crew, spans and all that works by light have actors of their own.
#pragma once

#include "scene/parts/gate_pips.h"
#include "scene/parts/signal_sparks.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_PARTS]; // NULL for a part that is not drawn here
    const NodeModel *wheel, *rails, *rim;     // NULL unless the level needs it
    const NodeModel *handwheel;               //
    int8_t swing[LEVEL_MAX_PARTS];            // of a door: 1 or -1, away from the player
    Timer jolt[LEVEL_MAX_PARTS];              // since it stopped
    GatePips pips;
    SignalSparks sparks;
} PartActors;

void part_actors_start(PartActors *parts, const LevelGeometry *geometry);
void part_actors_tick(PartActors *parts, Particles *particles, const TickContext *tick);
void part_actors_draw(const PartActors *parts, const DrawContext *context);

// A part as it is at the instant being drawn.
PartSnapshot part_between(const DrawContext *context, uint32_t index);
