// terrain_meshes.h: the flat meshes that shaders lift into sand and water.
#pragma once

#include "level/level.h"
#include "scene/mesh.h"

enum { PATCH_SIDE_M = 4 };

// A flat grid. Its outermost ring hangs straight down as a skirt, which hides the cracks beside a
// patch of another fineness.
Mesh patch_mesh(Arena *arena, uint32_t id, int side_m, int steps, float skirt_m);

// Eight large squares round the patches, out to the horizon.
Mesh open_sea_mesh(Arena *arena, uint32_t id, Box2 inner_m);

// A library has no sea, which would lie at the height of its floors: only a square on each water
// cell.
Mesh pools_mesh(Arena *arena, uint32_t id, const Level *level);
