#include "save/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"

// The rules say to ignore a path that is not absolute.
static const char *folder(Arena *arena, const char *variable, const char *below_home) {
    const char *given = getenv(variable);
    if (given && given[0] == '/') return arena_format(arena, "%s/overdue", given);
    const char *home = getenv("HOME");
    return home && home[0] ? arena_format(arena, "%s/%s/overdue", home, below_home) : NULL;
}

UserFolders user_folders(Arena *arena) {
    return (UserFolders){folder(arena, "XDG_CONFIG_HOME", ".config"),
                         folder(arena, "XDG_DATA_HOME", ".local/share")};
}

bool folder_make_for(const char *path, Error *error) {
    Arena arena = {0};
    char *part = arena_format(&arena, "%s", path);
    bool made = true;
    for (char *slash = strchr(part + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_exists(part) && mkdir(part, 0700) != 0 && errno != EEXIST)
            made = FAIL(error, "%s: cannot make the folder: %s", part, strerror(errno));
        *slash = '/';
    }
    arena_free(&arena);
    return made;
}
