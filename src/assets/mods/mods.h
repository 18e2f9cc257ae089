// mods.h: folders that are laid over the game's data. A mod is laid out as the data is, and its
// models, pictures and sounds replace the game's of the same name, or add to them.
//
// A mod may come from a stranger, so it reads nothing outside its own folder and the game's data.
// Whatever follows a name or a link that is in a mod asks mod_may_read first.
#pragma once

#include "assets/mods/search_path.h"

// The Tiled project that `overdue new` writes. It also marks its folder as a mod.
#define MOD_PROJECT_FILE "overdue.tiled-project"

#define MOD_MANIFEST_FILE "mod.ini"

// An .ovl is a whole mod (bundle.h), or one level and nothing more (level/pack.h).
#define BUNDLE_MAGIC "OVPK"
#define LEVEL_MAGIC "OVLV"

// What a mod may hold besides its levels. The list ends in NULL.
extern const char *const MOD_ASSET_FOLDERS[];

// A mod that is added later wins over those before it.
bool mods_add(SearchPath *search, const char *folder, Error *error);

// The same, but one that has been added before keeps its place.
void mods_add_if_new(SearchPath *search, const char *folder);

// Where a mod really begins, from the root: unzipping often leaves it one folder too deep.
const char *mod_root(Arena *arena, const char *folder);

// NULL if it has none.
const char *mod_manifest_path(Arena *arena, const char *mod);

// The folder directly within the cache that a path lies in, or NULL.
const char *mod_cache_slot(Arena *arena, const SearchPath *search, const char *path);

// Puts the mod that holds this level before all others, until the next call, whether or not it has
// been added. For NULL, or a level in no mod, none is first. Gives the one that was first, for
// mods_return_to.
const char *mods_enter(SearchPath *search, const char *level_path);
void mods_return_to(SearchPath *search, const char *folder);

// The same mods with this level's entered, in a copy that must not outlive `search`.
const SearchPath *mods_with_entered(Arena *arena, const SearchPath *search, const char *level_path);

// The folder of the mod that has been entered, or NULL.
const char *mods_entered(const SearchPath *search);

// Every mod's folder, once each, the winner first.
Paths mods_folders(Arena *arena, const SearchPath *search);

// A mod's file for a name such as "pictures/owl.png", or NULL. Letter case and punctuation in the
// file's name do not matter, nor does the format of a picture, sound or model. "bell.wav" serves as
// "bell_1.ogg", and "garden/statue.glb" as "garden_statue.obj" or, failing any other, "statue.obj".
const char *mods_find(Arena *arena, const SearchPath *search, const char *relative);
bool mod_file_serves_as(const char *name, const char *wanted);

// The files in a mod's "models" or "sounds" and in the folders within, the shallowest first.
Paths mod_files(Arena *arena, const char *mod, const char *kind);

// A mod's "models" or "levels", however its letter case is spelt. It need not exist.
const char *mod_subfolder(Arena *arena, const char *mod, const char *kind);

// One byte of a file's name as a level keeps it: in lower case, with "_" for punctuation. Letters
// beyond ASCII stay as they are.
char mod_name_folded(char c);

// The folder of the mod that a file is in, or NULL.
const char *mod_holding(const SearchPath *search, const char *file);

// Whether `path`, once its links have been followed, is in that mod or in the game's data. With no
// mod, anything may be read.
bool mod_may_read(const char *mod, const char *path);

// Differs whenever one of the mod's models, pictures or sounds has changed; the second looks only
// at one folder of them. 0 for NULL, or when there are none.
uint64_t mod_stamp(const char *mod);
uint64_t mod_folder_stamp(const char *mod, const char *kind);

// The Tiled maps and packed levels in a mod's levels/ and in the folder itself, by name.
Paths mod_levels(Arena *arena, const char *mod);
