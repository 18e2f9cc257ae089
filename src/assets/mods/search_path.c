#include "assets/mods/search_path.h"

#include "assets/mods/mods.h"
#include "os/environment.h"

SearchPath *search_path_create(Arena *arena) {
    SearchPath *search = ARENA_NEW(arena, SearchPath, 1);
    search->arena = arena;
    return search;
}

void search_path_set_homes(SearchPath *search, const char *data_folder, const char *cache_folder) {
    if (data_folder) search->installed_folder = arena_format(search->arena, "%s/mods", data_folder);
    if (cache_folder)
        search->cache_folder = arena_format(search->arena, "%s/unpacked", cache_folder);
}

const char *data_own_path(Arena *arena, const char *relative) {
    const char *folder = environment_get("OVERDUE_DATA");
    if (!folder) {
        const char *program = program_path(arena);
        folder = path_beside(arena, program, "data");
        const char *installed = path_beside(arena, program, "../share/overdue");
        if (!file_exists(folder) && file_exists(installed)) folder = installed;
    }
    return arena_format(arena, "%s/%s", folder, relative);
}

const char *data_path(Arena *arena, const SearchPath *search, const char *relative) {
    const char *path = mods_find(arena, search, relative);
    return path ? path : data_own_path(arena, relative);
}
