#include "load/locate.h"

#include <dirent.h>
#include <string.h>

#include "base/file.h"
#include "load/text.h"

static const char *last_component(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Of several matches the first in byte order wins, since folders are listed in no fixed order.
static const char *find_in_any_case(Arena *arena, const char *path) {
    if (file_exists(path)) return path;
    DIR *folder = opendir(path_beside(arena, path, "."));
    if (!folder) return NULL;
    const char *found = NULL;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (text_same(entry->d_name, last_component(path)) &&
            (!found || strcmp(entry->d_name, last_component(found)) < 0))
            found = path_beside(arena, path, entry->d_name);
    closedir(folder);
    return found;
}

const char *locate_file(Arena *arena, const char *file, const char *name) {
    char *relative = arena_copy_text(arena, name, strlen(name));
    for (char *at = relative; *at; at++)
        if (*at == '\\') *at = '/';
    if (!last_component(relative)[0]) return NULL;
    const char *path = find_in_any_case(arena, path_beside(arena, file, relative));
    return path ? path
                : find_in_any_case(arena, path_beside(arena, file, last_component(relative)));
}
