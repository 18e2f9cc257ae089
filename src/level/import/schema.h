// schema.h: every class and property that a level can use, for telling a map editor about them.
#pragma once

#include "level/import/names.h"

#define MAP_CLASS "level"

typedef enum {
    PROPERTY_TEXT,
    PROPERTY_FILE,
    PROPERTY_CHOICE,
    PROPERTY_WHOLE,
    PROPERTY_NUMBER,
    PROPERTY_BOOL,
    PROPERTY_COLOUR,
    PROPERTY_OBJECT,
} PropertyType;

// The usual value is that of a library level. Where it depends on the place, it is 0.
typedef struct {
    const char *name;
    PropertyType type;
    const char *usual_text; // of a text or a choice; otherwise NULL
    double usual_number;
    Names choices;
} SchemaProperty;

typedef enum { USED_BY_MAP = 1, USED_BY_TILE = 2, USED_BY_OBJECT = 4 } ClassUse;

typedef struct {
    const char *name;
    unsigned uses; // ClassUse
    ARRAY(SchemaProperty) properties;
    uint32_t probed_properties, probed_choices; // how far schema_probe.c has got with it
    bool probed;
} SchemaClass;

typedef struct {
    Arena *arena;
    ARRAY(SchemaClass) classes;
} Schema;

// Adds it if it is new.
SchemaClass *schema_class(Schema *schema, const char *name);

// For the importer. The first word on a property stands.
void schema_note(Schema *schema, const char *class_name, SchemaProperty property);
