// tide.h: the time limit. In a level with a tide it ends the run; elsewhere it only sets the bonus.
// On its way in, the sea fills the holes that it covers, and warns of each way that it will cut.
#pragma once

#include "sim/context.h"

// By the clock alone, which is what the marks of a level go by.
float tide_risen_m(const Sim *sim);
// With its surges, and any flood.
float tide_sea_level_m(const Sim *sim);
void tide_step(const Sim *sim);
