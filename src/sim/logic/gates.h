// gates.h: the parts that combine signals.
#pragma once

#include "sim/context.h"

void gate_step(const Sim *sim, uint32_t index);
