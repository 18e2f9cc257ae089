// beacons.h: great lamps that show where to dig. Once lit, one sweeps round and settles on the
// bearing of a buried thing, so that the thing lies where two of them cross. Its `step` is 1 while
// it holds that bearing.
#pragma once

#include "sim/context.h"

void beacon_step(const Sim *sim, uint32_t index);
