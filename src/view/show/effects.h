// effects.h: answers what happens in the game with particles.
#pragma once

#include "view/show/particles.h"

void effects_tick(Particles *particles, const Tick *tick);
