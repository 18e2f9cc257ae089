// noise.h: smooth value noise, for dunes, rocks and flicker. Deterministic, so levels may use it.
#pragma once

#include "base/rng.h"
#include "base/vec.h"

// From 0 to 1, with features about one unit wide. Each salt gives an unrelated pattern.
float noise2(Vec2 at, uint32_t salt);
