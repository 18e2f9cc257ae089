// schema_probe.h: finds the schema by watching what the importer asks for, so there is no second
// list to fall behind.
#pragma once

#include "level/import/schema.h"

Schema level_schema(Arena *arena);

// What level_schema would say of one property, or NULL. It fills in no more of `schema`, which may
// start empty, than it must.
const SchemaProperty *schema_probe_property(Schema *schema, const char *class_name,
                                            const char *name);
