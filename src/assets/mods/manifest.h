// manifest.h: a mod's mod.ini, which makes a small campaign of its levels.
#pragma once

#include "assets/mods/search_path.h"

enum { MANIFEST_MAX_NAME_BYTES = 120, MANIFEST_MAX_CARD_BYTES = 900, MOD_MAX_LEVELS = 100 };

typedef struct {
    const char *path;
    const char *card; // the words that are shown before it, or ""
} ManifestLevel;

typedef struct {
    const char *title;           // "" for a mod that is only some levels
    const char *author, *ending; // or ""
    const char *cover;           // a picture's path, or NULL
    ARRAY(ManifestLevel) levels; // in the order of play
    Warnings warnings;
} Manifest;

// A mod need not have the file. After a failure the levels are all there still, in some order.
bool manifest_read(Arena *arena, const SearchPath *search, const char *mod, Manifest *out,
                   Error *error);

// As a mod.ini in a folder that has files of these names, with the levels' in order.
Bytes manifest_bytes(Arena *arena, const Manifest *manifest);

static inline bool manifest_is_campaign(const Manifest *manifest) {
    return manifest->title && manifest->title[0];
}
