// beacon_actors.h: a beacon's beam, as a shaft in the air and a stripe of light on the ground under
// it; and the bright place where two stripes cross.
#pragma once

#include "scene/effects/particles.h"

void beacons_tick(Particles *particles, const TickContext *tick);
void beacons_draw(const DrawContext *context);
