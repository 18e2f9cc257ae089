// hash.h: the World's fingerprint, taken field by field so that padding and layout never reach it.
// sim.h has the whole; this part is kept up as a run goes.
#pragma once

#include "sim/snapshot.h"

uint64_t hash_hole(uint64_t hash, uint32_t index, const Hole *hole);
