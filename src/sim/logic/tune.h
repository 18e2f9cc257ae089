// tune.h: an `order` gate that plays its own order, for as long as a player is near and leaves its
// switches alone. Its `progress` is the share of the tune that has sounded, or 0 between tunes.
#pragma once

#include "sim/context.h"

// `touched` when one of its inputs has just come on.
void tune_step(const Sim *sim, uint32_t index, bool touched);
