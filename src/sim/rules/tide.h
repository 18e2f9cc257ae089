// tide.h: the time limit. In a level with a tide it ends the run; elsewhere it only sets the bonus.
#pragma once

#include "sim/context.h"

float tide_sea_level_m(const Sim *sim);
void tide_step(const Sim *sim);
