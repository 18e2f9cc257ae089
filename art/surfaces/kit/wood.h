// wood.h: sawn oak.
#pragma once

#include "surfaces/kit/bake.h"

// Grain runs along x and repeats over 0..1 both ways. Each seed is a different board, with a tone
// of its own that differs from `color` by up to `tone_spread`.
Texel oak(Vec2 at, uint32_t color, uint32_t seed, float tone_spread);
