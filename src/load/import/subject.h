// subject.h: something in a map that has properties: the map itself, a tile or an object.
//
// Asking for a property, with its default and its range, is what makes it known. So there is no
// second list of names to keep in step: whatever nobody has asked for by subject_finish is
// misspelt, and is reported with the nearest name that was asked for.
#pragma once

#include "load/import.h"
#include "load/schema.h"

enum { SUBJECT_MAX_PROPERTIES = 32 };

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
    const char *asked[SUBJECT_MAX_PROPERTIES];
    uint32_t asked_count;
} Subject;

// Tells the schema more of a property than asking for it would.
void subject_describe(const Subject *subject, SchemaProperty property);

// `name`, unless the subject has only `alias`, another spelling.
const char *subject_spelling(Subject *subject, const char *name, const char *alias);

// A bad value is recorded as an error and gives the fallback, so that callers need not test each.
bool subject_has(Subject *subject, const char *name); // of a number
const char *subject_text(Subject *subject, const char *name, const char *fallback);
float subject_number(Subject *subject, const char *name, float fallback, float low, float high);
int32_t subject_int(Subject *subject, const char *name, int32_t fallback, int32_t low,
                    int32_t high);
bool subject_bool(Subject *subject, const char *name, bool fallback);
Vec3 subject_colour(Subject *subject, const char *name,
                    Vec3 fallback); // linear, at full brightness

// The value's place in `choices`. An unknown one is a warning, and gives the fallback.
int subject_choice(Subject *subject, const char *name, Names choices, int fallback);

void subject_finish(Subject *subject);

PRINTF_LIKE(2) void subject_warn(const Subject *subject, const char *format, ...);
PRINTF_LIKE(2) void subject_fail(const Subject *subject, const char *format, ...);

// Only so many warnings are kept.
bool subject_has_warned_enough(const Subject *subject);

// Warns "unknown WHAT 'NAME'", with the nearest of the known names.
void subject_warn_unknown(const Subject *subject, const char *what, const char *name, Names known);
