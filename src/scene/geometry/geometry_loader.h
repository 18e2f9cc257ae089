// geometry_loader.h: builds and lights a level's geometry, a step at a time.
#pragma once

#include "scene/geometry/level_geometry.h"

// Holds the state of a load that is under way.
typedef struct GeometryLoader GeometryLoader;

// The geometry is made in `arena`. `scratch` may be freed once loading is over.
GeometryLoader *level_geometry_begin(LevelGeometry *geometry, Arena *arena, Arena *scratch,
                                     Assets *assets, const Level *level);

// Does a little of the work, and gives the share done so far.
float level_geometry_load_step(GeometryLoader *loader);
