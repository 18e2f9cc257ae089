// ghost_tells.h: the fire and smoke that show what a ghost is up to: the flames that it has
// swallowed, a breath at a lamp, a shot fired, a habit gone wrong.
#pragma once

#include "scene/effects/particles.h"

void ghost_tells_tick(Particles *particles, const TickContext *tick);
void ghost_draw_flames(const DrawContext *context, const GhostSnapshot *ghost, Vec3 heart_m);
