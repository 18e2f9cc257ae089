// boulder.h: rock with flat, chiselled faces and pale worn edges.
#pragma once

#include "props/kit/kit.h"

// Centred on the origin. Each of its facets (8 to 40) takes about 15 triangles.
void boulder(int facets, Vec3 radii_m);

// Darkens the foot of the rock made so far in the block, bleaches its top and stains it with weed.
void weather_rock(float height_m);
