// effects.h: answers what happens in the game with particles.
#pragma once

#include "scene/actors/ghost_actors.h"
#include "scene/effects/particles.h"

void effects_tick(Particles *particles, const GhostActors *ghosts, const TickContext *tick);
