// classes.h: the defaults that a Tiled project gives its classes. Tiled shows them on a map's
// objects, but does not save them there.
#pragma once

#include "assets/formats/tiled.h"

// Adds those of the map's project, if it has one, and notes the files that were read.
bool classes_load(Arena *arena, TiledMap *map, Error *error);
