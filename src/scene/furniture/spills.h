// spills.h: what flies out of a prop that is searched, shaken or rung.
#pragma once

#include "scene/effects/particles.h"
#include "scene/furniture/furniture.h"

void spills_tick(Particles *particles, const Furniture *furniture, const TickContext *tick);
