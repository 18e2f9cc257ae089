// packer.h: a level, or a whole mod, as one file with all that it needs.
#pragma once

#include "assets/mods/search_path.h"

typedef struct {
    Bytes bytes;
    uint32_t level_count, asset_count;
    int32_t width, height; // of the first level
} Packed;

// `name` is as for level_open. A lone level that needs nothing but the game is packed as in
// level/pack.h, and anything else as in assets/mods/bundle.h. Enters each level's mod in turn.
bool pack_level_or_mod(Arena *arena, SearchPath *search, const char *name, Packed *out,
                       Error *error);
