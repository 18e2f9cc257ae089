// machines.h: the parts that run for a while once their signal comes: floods, shots and hoists.
// While one runs, its snapshot's `step` is 1.
#pragma once

#include "sim/context.h"

void machine_step(const Sim *sim, uint32_t index);
