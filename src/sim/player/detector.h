// detector.h: the metal detector. Its coil is where the shovel would land, so the place where the
// needle peaks is the place to dig. It follows whatever it hears loudest.
#pragma once

#include "sim/context.h"

void detector_step(const Sim *sim, Player *player);
