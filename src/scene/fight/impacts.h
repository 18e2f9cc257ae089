// impacts.h: what flies when something is slammed, struck or smashed, and the instant for which
// the picture holds a kill. The rules never pause for it.
#pragma once

#include "scene/effects/particles.h"

void impacts_tick(Particles *particles, const TickContext *tick);

// For how long what has just happened is to be held; 0 for most ticks.
int32_t impacts_hold_ticks(const TickContext *tick);
