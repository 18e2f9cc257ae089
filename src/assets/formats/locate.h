// locate.h: finds the file that another file names. Such names are often written on another
// computer: with backslashes, in the wrong letter case, or as a path that only existed there.
#pragma once

#include "assets/mods/search_path.h"
#include "base/table.h"
#include "os/file.h"

// The folders that have been searched, so that a model with many pictures lists each only once.
// Set `folders.arena` and leave the rest zero.
typedef struct {
    Table folders;
    ARRAY(Paths) contents; // numbered as the folders are
} Listings;

// The path of `name` as seen from `file`; failing that, of a file beside `file` with the same last
// component. NULL when there is neither. A file in a mod finds only what that mod may read.
const char *locate_file(Arena *arena, const SearchPath *search, const char *file, const char *name);

// The same for a picture, which may also have been converted to another kind since it was named,
// or put in a textures/ folder beside the file, or beside its folder.
const char *locate_picture(Arena *arena, const SearchPath *search, Listings *listings,
                           const char *file, const char *name);

// An MD2 model's skin. The one that it names is often lost, and the one that came with it has the
// model's name.
const char *locate_skin(Arena *arena, const SearchPath *search, const char *model,
                        const char *name);

// The picture beside a file that has the file's name, from the root; or NULL.
const char *locate_card(Arena *arena, const SearchPath *search, const char *file);

// What to say of a name that was not found from `file`, as "is missing".
const char *locate_failure(const SearchPath *search, const char *file);
