// installed.h: the player's folder of mods. Folders and .zip files there are laid over the game's
// data. Packed files (.ovl) come from anyone, so they change nothing but their own levels.
#pragma once

#include "assets/mods/search_path.h"

// Adds each mod there that is new. Gives a sentence for each that had to be passed over.
Warnings installed_add_mods(Arena *arena, SearchPath *search);

Paths installed_packed_files(Arena *arena, const SearchPath *search);

// Keeps a copy of a packed file, unless the same bytes are there already, and gives its path. It
// never replaces another. NULL with an error.
const char *installed_keep(Arena *arena, const SearchPath *search, const char *path, Error *error);

bool installed_remove(const SearchPath *search, const char *packed_file, Error *error);
