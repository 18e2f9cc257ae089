// bake.h: writes the geometry's lighting into its light map and its vertices.
#pragma once

#include "scene/geometry/level_geometry.h"
#include "scene/lighting/atlas.h"

void bake_chart(LevelGeometry *geometry, const Chart *chart);
void bake_terrain_patch(LevelGeometry *geometry, int patch);

// As many of these as the built mesh has.
void bake_built_vertices(LevelGeometry *geometry, uint32_t first, uint32_t count);
void bake_instance(LevelGeometry *geometry, PropInstance *instance);
