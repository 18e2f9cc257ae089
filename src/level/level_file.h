// level_file.h: from what a player types to a Level.
#pragma once

#include "assets/mods/manifest.h"
#include "level/import/import.h"

// `name` is a campaign level such as "library-1"; the path of a Tiled map, a packed level or a mod
// (a folder, packed or zipped), which stands for its first level; or the name of a level in a mod
// that has been added. Whatever looks like a slip in a map is reported through warn().
bool level_load(Arena *arena, const SearchPath *search, const char *name, Level *out, Error *error);

// The same, but a map may lack its start or exit, or repeat them. For checking, never for play.
bool level_load_draft(Arena *arena, const SearchPath *search, const char *name, Level *out,
                      Error *error);

typedef struct {
    Warnings warnings;
    Paths files; // the level's own, then its tilesets and templates
} LevelNotes;

// The same as level_load, but silent. The notes are in `arena`, and are filled on failure too.
bool level_load_noting(Arena *arena, const SearchPath *search, const char *name, Level *out,
                       LevelNotes *notes, Error *error);

// Loading a level leaves the mods as they were. Call this before its models, pictures and sounds
// are asked for, so that those of its own mod are found, and win. `name` may be NULL.
void level_enter_mod(SearchPath *search, const char *name);

// The levels of the mod that a path names, as manifest_read. Any other path has none.
bool level_read_mod(Arena *arena, const SearchPath *search, const char *path, Manifest *out,
                    Error *error);

// The same for any name that level_load takes: one level stands for itself. It warns of slips.
bool level_read_all(Arena *arena, const SearchPath *search, const char *name, Manifest *out,
                    Error *error);

// The file that a name stands for; one that stands for none is given back as it is.
const char *level_path(Arena *arena, const SearchPath *search, const char *name);
