// level_file.h: from what a player types to a Level.
#pragma once

#include "base/error.h"
#include "level/level.h"

// `name` is a campaign level such as "library-1", or the path of a Tiled map or a packed level.
// Whatever looks like a slip in a map is reported through warn().
bool level_load(Arena *arena, const char *name, Level *out, Error *error);

// The same, but a map may lack its start or exit, or repeat them. For checking, never for play.
bool level_load_draft(Arena *arena, const char *name, Level *out, Error *error);

// The file of the campaign level by that name; any other name is given back as it is.
const char *level_path(Arena *arena, const char *name);
