// project.h: the files that teach Tiled the game's classes, so that it offers each one's properties
// and their choices.
#pragma once

#include "level/import/schema.h"

#define OBJECT_TYPES_FILE "object-types.json"

// The project, which names the second. Tiled 1.9 and later read the classes from the first, and
// Tiled 1.8 from the second.
const char *tiled_project_text(Arena *arena, const Schema *schema);
const char *tiled_object_types_text(Arena *arena, const Schema *schema);
