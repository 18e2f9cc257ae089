// import.h: gives a Tiled map its meaning as a Level, as docs/levels.md describes. The same map
// gives the same bits on every platform, and the level has passed level_validate.
#pragma once

#include "assets/formats/tiled.h"
#include "level/level.h"

// The level and the warnings are in `arena`, and do not point into the map.
bool level_import(Arena *arena, const TiledMap *map, Level *out, Warnings *warnings, Error *error);

// The same, but the level has passed only level_validate_draft.
bool level_import_draft(Arena *arena, const TiledMap *map, Level *out, Warnings *warnings,
                        Error *error);
