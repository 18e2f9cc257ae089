// loads.h: what a level says of the things that are carried.
#pragma once

#include "level/level.h"

// A load's `count` is how often it can be lifted, and 0 is any number of times. One that is lifted
// only once stays in the hand until it goes into its socket, and stays there.
static inline bool load_is_kept(const Part *load) { return load->count == 1; }
