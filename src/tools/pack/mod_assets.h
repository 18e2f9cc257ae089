// mod_assets.h: the files that a level needs and the game does not have: finding them, proving that
// they can be read, and converting them to the game's own forms.
#pragma once

#include "assets/mods/search_path.h"
#include "assets/mods/zip.h"
#include "check/check.h"

typedef struct {
    const char *wanted; // as the game asks for it: "models/statue.obj"
    const char *path;   // what a mod has for that; NULL if nothing has
    const char *owner;  // for messages: "object 4 names the model 'statue'"
    uint32_t object;
} ModAsset;

typedef ARRAY(ModAsset) ModAssets;

// Those that the level names, in whichever mod they are, and any that are missing.
ModAssets mod_assets_named(Arena *arena, const SearchPath *search, const Level *level);

// Those of one mod that take the place of the game's.
ModAssets mod_assets_replacing(Arena *arena, const char *mod);

// Adds the asset's file or files. With NULL for `files`, it only proves that it could.
bool mod_asset_convert(Arena *arena, const SearchPath *search, const ModAsset *asset,
                       ZipEntries *files, Error *error);

// Adds a picture as STEM.png or STEM.jpg.
bool mod_picture_convert(Arena *arena, const char *path, const char *stem, ZipEntries *files,
                         Error *error);

// A problem for each that is missing or cannot be read.
void mod_assets_check(Arena *arena, const SearchPath *search, ModAssets assets, Problems *problems);
