// bake.h: writes the stage's lighting into its light map and its vertices.
#pragma once

#include "view/light/atlas.h"
#include "view/stage/stage.h"

void bake_chart(Stage *stage, const Chart *chart);
void bake_terrain_patch(Stage *stage, int patch);

// As many of these as the built mesh has.
void bake_built_vertices(Stage *stage, uint32_t first, uint32_t count);
void bake_furnishing(Stage *stage, Furnishing *furnishing);
