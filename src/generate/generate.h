// generate.h: new levels from a seed. A level is drawn as an ordinary Tiled map in memory, imported
// like any other, and kept only if the checker finds that it can be won. The same description gives
// the same bits on every platform. docs/generator.md describes what comes out.
#pragma once

#include "assets/mods/search_path.h"
#include "base/bytes.h"
#include "generate/settings.h"
#include "level/level.h"

typedef struct {
    uint8_t theme; // Theme
    uint64_t seed;
    int32_t side;    // in tiles, GENERATE_MIN_SIDE to LEVEL_MAX_SIDE; 0 is the theme's usual
    int32_t menace;  // 1 is gentle, GENERATE_MAX_MENACE the hardest; 0 is the usual
    int32_t version; // up to GENERATOR_VERSION; 0 is that
} GenerateDesc;

// The same with its zeros filled in.
GenerateDesc generate_settle(GenerateDesc desc);

// For a level that has to be won in one life: searching takes longer than picking up.
static inline int32_t generate_short_side(Theme theme) {
    return theme_info(theme)->generated_side - 12;
}

// Fails when the description is out of range. The level is in `arena`.
bool generate_level(Arena *arena, const GenerateDesc *desc, Level *out, Error *error);

typedef struct {
    Level level;
    Bytes tmx;        // a Tiled map that needs no other file, and loads as that very level
    int32_t attempts; // 1, unless the checker turned some drafts down
} GeneratedMap;

bool generate_map(Arena *arena, const GenerateDesc *desc, GeneratedMap *out, Error *error);

// THEME-gVERSION-SEED-SIDE-MENACE, such as "beach-g2-7-64-5". Safe in a URL and as a file's name.
const char *generate_name(Arena *arena, const GenerateDesc *desc);

// Whether a name starts as those do, however it goes on. A path or a file's name never does.
bool generate_is_name(const char *name);

// The inverse of generate_name. Fails on anything else, and on a name from a later version.
bool generate_parse_name(const char *name, GenerateDesc *out, Error *error);

// A generated level by its name, or else whatever level_load takes.
bool level_open(Arena *arena, const SearchPath *search, const char *name, Level *out, Error *error);
