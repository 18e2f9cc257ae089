// ini.h: the text of settings, progress and mod.ini, as "key = value" lines under [section]
// headings. A document remembers every line that it was read from, so comments, and keys that only
// another version of the game knows, are still there when it is written again.
//
// Names match in any letter case, and a space or a hyphen in one is as good as an underscore.
#pragma once

#include "base/bytes.h"

enum { INI_MAX_BYTES = 1024 * 1024 };

typedef struct {
    const char *text;        // the whole line
    const char *key, *value; // NULL on a line that has none
    int number;              // from 1; 0 when it was not read from a file
    bool malformed;          // it is neither blank, a comment, a heading nor "key = value"
    const char *prose;       // the value as a sentence, which may hold "#", ";" and quotes
} IniLine;

typedef struct {
    const char *name;     // "" for what comes before the first heading
    ARRAY(IniLine) lines; // the heading is the first
} IniSection;

typedef struct {
    Arena *arena;
    const char *file; // for messages
    ARRAY(IniSection) sections;
} Ini;

Ini ini_empty(Arena *arena, const char *file);

// Fails only on what is not text at all, or is too large.
bool ini_parse(Arena *arena, const char *file, Bytes bytes, Ini *out, Error *error);
Bytes ini_bytes(const Ini *ini);

bool ini_same_name(const char *a, const char *b);

// Where a key is given twice, the last counts. NULL when it is not there.
const IniLine *ini_find(const Ini *ini, const char *section, const char *key);

// Changes a key where it stands, or adds it. Any text may be a value: it is quoted if need be.
void ini_set(Ini *ini, const char *section, const char *key, const char *value);
void ini_add_comment(Ini *ini, const char *comment);

// A whole number within bounds; yes or no, on or off, true or false, 1 or 0.
bool ini_whole(const char *value, int32_t low, int32_t high, int32_t *out);
bool ini_flag(const char *value, bool *out);

// The place of a value among names, or -1.
int ini_choice(const char *value, const char *const *names, int count);
