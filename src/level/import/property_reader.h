// property_reader.h: something in a map that has properties: the map itself, a tile or an object.
//
// Asking for a property, with its default and its range, is what makes it known. So there is no
// second list of names to keep in step: whatever nobody has asked for by property_finish is
// misspelt, and is reported with the nearest name that was asked for.
#pragma once

#include "assets/formats/tiled.h"
#include "level/import/schema.h"
#include "level/level.h"

enum { MAX_ASKED_PROPERTIES = 64 };

// Where the whole import's messages and strings go.
typedef struct {
    Arena *arena;
    const char *path;
    Warnings *warnings;
    Error *error;
    Schema *schema; // is told of every property that is asked for; usually NULL
    const SearchPath *search;
} Log;

typedef struct {
    Log *log;
    const char *label; // "object 12 (door)"; "" for the map
    int line;          // or 0
    TiledProperties own, from_template, from_tile;
    const char *class_name; // for the schema
    TiledProperties from_class;
    uint32_t id; // of an object; otherwise 0
    const char *asked[MAX_ASKED_PROPERTIES];
    uint32_t asked_count;
} PropertyReader;

// Tells the schema more of a property than asking for it would.
void property_describe(const PropertyReader *reader, SchemaProperty property);

// `name`, unless the reader has only `alias`, another spelling.
const char *property_spelling(PropertyReader *reader, const char *name, const char *alias);

// Whichever of two is given nearer to the reader: by itself, its template, its tile or its class.
// In a tie, `name`.
const char *property_nearer(PropertyReader *reader, const char *name, const char *other);

// A bad value is recorded as an error and gives the fallback, so that callers need not test each.
bool property_has(PropertyReader *reader, const char *name); // of a number
const char *property_text(PropertyReader *reader, const char *name, const char *fallback);
float property_number(PropertyReader *reader, const char *name, float fallback, float low,
                      float high);
int32_t property_int(PropertyReader *reader, const char *name, int32_t fallback, int32_t low,
                     int32_t high);
bool property_bool(PropertyReader *reader, const char *name, bool fallback);
Vec3 property_colour(PropertyReader *reader, const char *name,
                     Vec3 fallback); // linear, at full brightness

// The value's place in `choices`. An unknown one is a warning, and gives the fallback.
int property_choice(PropertyReader *reader, const char *name, Names choices, int fallback);

void property_finish(PropertyReader *reader);

PRINTF_LIKE(2) void property_warn(const PropertyReader *reader, const char *format, ...);
PRINTF_LIKE(2) void property_fail(const PropertyReader *reader, const char *format, ...);

// Only so many warnings are kept.
bool property_has_warned_enough(const PropertyReader *reader);

// Warns "unknown WHAT 'NAME'", with the nearest of the known names.
void property_warn_unknown(const PropertyReader *reader, const char *what, const char *name,
                           Names known);
