// state_machine.h: what every ghost does, unless its kind does otherwise: rise, wander, hunt, wind
// up, lunge, recover, and suffer the beam.
#pragma once

#include "sim/context.h"

void ghosts_step(const Sim *sim);
