#include "assets/mods/installed.h"

#include <inttypes.h>

#include "assets/mods/archive.h"
#include "assets/mods/mods.h"
#include "base/ascii.h"

static Paths list(Arena *arena, const SearchPath *search) {
    return search->installed_folder ? folder_list(arena, search->installed_folder) : (Paths){0};
}

Warnings installed_add_mods(Arena *arena, SearchPath *search) {
    Warnings passed_over = {0};
    Paths paths = list(arena, search);
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *folder = paths.items[i];
        Error error = {0};
        if (!folder_exists(folder))
            folder =
                text_ends_with(folder, ".zip") ? archive_open(arena, search, folder, &error) : NULL;
        if (folder) mods_add_if_new(search, folder);
        if (error_is_set(&error))
            *ARRAY_PUSH(arena, &passed_over) = arena_format(arena, "%s", error.message);
    }
    return passed_over;
}

Paths installed_packed_files(Arena *arena, const SearchPath *search) {
    Paths paths = list(arena, search), packed = {0};
    for (uint32_t i = 0; i < paths.count; i++)
        if (text_ends_with(paths.items[i], ".ovl") && !folder_exists(paths.items[i]))
            *ARRAY_PUSH(arena, &packed) = paths.items[i];
    return packed;
}

// The hash at the end of a name finds the same file, whatever it was called when it first came.
static const char *place_for(Arena *arena, const SearchPath *search, const char *path,
                             Bytes bytes) {
    enum { MOST_NAME_BYTES = 40 };
    const char *ending =
        arena_format(arena, "-%016" PRIx64 ".ovl", bytes_hash(BYTES_HASH_START, bytes));
    Paths kept = installed_packed_files(arena, search);
    for (uint32_t i = 0; i < kept.count; i++)
        if (text_ends_with(kept.items[i], ending) || file_stamp(kept.items[i]) == file_stamp(path))
            return kept.items[i];
    char *name = arena_format(arena, "%.*s", MOST_NAME_BYTES, path_stem(arena, path));
    for (char *at = name; *at; at++) *at = (uint8_t)*at < 0x80 ? mod_name_folded(*at) : '_';
    return arena_format(arena, "%s/%s%s", search->installed_folder, name, ending);
}

const char *installed_keep(Arena *arena, const SearchPath *search, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    const char *place = NULL;
    if (!search->installed_folder)
        error_set(error, "%s: there is nowhere to keep it; set HOME or XDG_DATA_HOME", path);
    else if (file_read(&scratch, path, &bytes, error))
        place = place_for(arena, search, path, bytes);
    bool kept =
        place && (file_exists(place) || (folder_make(search->installed_folder, 0700, error) &&
                                         file_write(place, bytes, error)));
    arena_free(&scratch);
    return kept ? place : NULL;
}

bool installed_remove(const SearchPath *search, const char *packed_file, Error *error) {
    if (!file_remove(packed_file) && file_exists(packed_file))
        return FAIL(error, "%s: cannot be removed", packed_file);
    archive_prune(search);
    return true;
}
