// machine_actors.h: what is dug away, the water that pours in at a flood, a shot in flight, and
// what hangs from a hoist. A flood's raft is one of the spans.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_PARTS]; // NULL for a part that has none here
    const NodeModel *cable;
} MachineActors;

void machine_actors_start(MachineActors *machines, const LevelGeometry *geometry);
void machine_actors_tick(Particles *particles, const TickContext *tick);
void machine_actors_draw(const MachineActors *machines, const DrawContext *context);

// The falling water, which is all sprites.
void machine_actors_draw_water(const DrawContext *context);
