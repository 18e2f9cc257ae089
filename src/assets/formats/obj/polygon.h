// polygon.h: cuts a face into triangles by clipping ears: a corner whose triangle holds no other
// corner can be cut off, and what is left is a smaller polygon. A fan from one corner would spill
// outside a concave face, or cover a hole that is joined to the outline by a bridge.
#pragma once

#include <stdint.h>

#include "base/vec.h"

// At right angles to the face, and twice as long as its area. Good for a face that is not flat.
Vec3 polygon_normal(const Vec3 *corners, uint32_t count);

// Writes the corner numbers of exactly `count` - 2 triangles, wound as the face is. Corners in a
// straight line may give triangles with no area.
void polygon_triangulate(const Vec3 *corners, uint32_t count, uint32_t *triangles);
