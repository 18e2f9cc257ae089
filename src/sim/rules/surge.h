// surge.h: a great wave. On its signal it rolls in from the open sea and breaks at its place, and
// the sea stays higher after it. Its `progress` runs on past the break, until the water has calmed.
#pragma once

#include "sim/context.h"

void surge_step(const Sim *sim, uint32_t index);

// How much the waves so far have raised the sea at low water.
float surges_rise_m(const Sim *sim);
