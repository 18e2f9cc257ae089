// archive.h: a mod that is one file, packed or zipped, as a folder like any other mod. It is
// unpacked once into the search path's cache, where it stays until its file changes or goes.
#pragma once

#include "assets/mods/search_path.h"

// By its first bytes.
bool archive_recognise(const char *path);

// The mod's folder, or NULL with an error.
const char *archive_open(Arena *arena, const SearchPath *search, const char *path, Error *error);

// The same for a packed mod that another file, such as a replay, carries within it.
const char *archive_open_within(Arena *arena, const SearchPath *search, const char *path,
                                Bytes bundle, Error *error);

// The packed file that a mod's folder came from, or NULL if it came from none.
const char *archive_bundle_of(Arena *arena, const SearchPath *search, const char *mod);

// Frees what was unpacked from files that have since changed or gone.
void archive_prune(const SearchPath *search);
