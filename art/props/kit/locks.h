// locks.h: a key and its lock share a shape as well as a colour, so that colour-blind players can
// match them: 1 is a brass circle, 2 a silver triangle and 3 a ruby square.
#pragma once

#include "props/kit/kit.h"

enum { LOCK_MAX_POINTS = 16 };

// It glows a little, to be read in the dark.
Material lock_paint(int lock);

// Writes the shape counter-clockwise about the origin, and returns how many points it has.
int lock_outline(int lock, float radius_m, Vec2 out_m[LOCK_MAX_POINTS]);

// The shape as a bevelled band in the (x, y) plane, seen from both sides.
void lock_band(int lock, float radius_m, float width_m);

// A plate with a keyhole, half a metre across, whose faces are `depth_m` apart.
void lock_plate(int lock, float depth_m);
