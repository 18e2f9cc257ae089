// spectral.h: what is only half there. Solid, it wavers with a cold sheen and casts no shadow;
// gone, it leaves a faint figure, which blinks faster and faster before it changes back.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_PARTS];
} SpectralActors;

// The barriers that melt. Those that span a gap are placed with the other spans.
void spectral_actors_start(SpectralActors *actors, const LevelGeometry *geometry);
void spectral_actors_tick(Particles *particles, const TickContext *tick);
void spectral_actors_draw(const SpectralActors *actors, const DrawContext *context);

// One model. `solidity` is 0 to 1, and `warning` is as spectral_warning gives it.
void spectral_draw(const DrawContext *context, const NodeModel *model, mat4s transform,
                   float solidity, float warning, bool is_deck);
