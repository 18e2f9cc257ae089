// schema_probe.h: finds the schema by watching what the importer asks for, so there is no second
// list to fall behind.
#pragma once

#include "level/import/schema.h"

Schema level_schema(Arena *arena);
