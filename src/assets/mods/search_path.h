// search_path.h: where a name such as "models/globe.obj" is looked for: in the mods, and then in
// the game's own data. The program makes one and hands it to whatever opens files by name.
// Wherever one is only read, NULL stands for the game's data alone, with all of it there.
#pragma once

#include "os/file.h"

// Change it only through mods.h and download.h.
typedef struct {
    Arena *arena;
    // Mods' folders, from the root and with no links. Each has one copy, in `known`, so pointers
    // can be compared.
    Paths known, added;
    const char *entered;
    // Where the player keeps mods, and where archives are unpacked. Either may be NULL.
    const char *installed_folder, *cache_folder;
    float awaited_share; // of the game's data, which a browser has yet to download
} SearchPath;

// With no mods. It lives in `arena`, and goes on taking memory from it.
SearchPath *search_path_create(Arena *arena);

// Of the player's own folders, either of which may be NULL.
void search_path_set_homes(SearchPath *search, const char *data_folder, const char *cache_folder);

// A mod's file, if one has it, and otherwise the game's own, which may not exist.
const char *data_path(Arena *arena, const SearchPath *search, const char *relative);

// The game's own, whatever the mods have. Its data is in $OVERDUE_DATA, or else in data/ or
// ../share/overdue beside the program, whatever the working directory.
const char *data_own_path(Arena *arena, const char *relative);
