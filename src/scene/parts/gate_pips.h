// gate_pips.h: a row of jewels where a gate is, one for each input. They light as it has them, and
// shake when it starts afresh.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_PARTS]; // NULL for a part that has none
    Timer refusal[LEVEL_MAX_PARTS];
} GatePips;

void gate_pips_start(GatePips *pips, const LevelGeometry *geometry);
void gate_pips_tick(GatePips *pips, Particles *particles, const TickContext *tick);
void gate_pips_draw(const GatePips *pips, const DrawContext *context);

// Numbered from 0, left to right as one faces them.
Vec3 gate_pip_m(const Part *gate, int number);
