// effects.h: answers what happens in the game with particles.
#pragma once

#include "view/show/ghost_actors.h"
#include "view/show/particles.h"

void effects_tick(Particles *particles, const GhostActors *ghosts, const TickContext *tick);
