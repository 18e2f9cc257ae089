#include "profile/files/folders.h"

#include "os/environment.h"
#include "os/file.h"

// The rules say to ignore a path that is not absolute.
static const char *folder(Arena *arena, const char *variable, const char *below_home) {
    const char *given = environment_get(variable);
    if (given && given[0] == '/') return arena_format(arena, "%s/overdue", given);
    const char *home = environment_get("HOME");
    return home ? arena_format(arena, "%s/%s/overdue", home, below_home) : NULL;
}

UserFolders user_folders(Arena *arena) {
    return (UserFolders){folder(arena, "XDG_CONFIG_HOME", ".config"),
                         folder(arena, "XDG_DATA_HOME", ".local/share"),
                         folder(arena, "XDG_CACHE_HOME", ".cache")};
}

bool folder_make_for(const char *path, Error *error) {
    Arena arena = {0};
    bool made = folder_make(path_beside(&arena, path, "."), 0700, error);
    arena_free(&arena);
    return made;
}
