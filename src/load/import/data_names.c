// The pictures, sketches, sounds and models that a map names. They are files in the game's data, so
// the folder is the only list of them.
#include <dirent.h>
#include <string.h>

#include "base/file.h"
#include "load/import/importer.h"
#include "load/text.h"

// In byte order, since folders are listed in no fixed one. None where the folder is absent.
static Names list_folder(Arena *arena, const char *path, const char *ending) {
    ARRAY(const char *) names = {0};
    DIR *folder = opendir(path);
    if (!folder) return (Names){0};
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (!text_ends_with(entry->d_name, ending)) continue;
        const char *name =
            arena_copy_text(arena, entry->d_name, strlen(entry->d_name) - strlen(ending));
        *ARRAY_PUSH(arena, &names) = name;
        uint32_t at = names.count - 1;
        for (; at > 0 && strcmp(names.items[at - 1], name) > 0; at--)
            names.items[at] = names.items[at - 1];
        names.items[at] = name;
    }
    closedir(folder);
    return (Names){names.items, names.count};
}

void warn_if_not_in_data(const Subject *subject, DataKind kind, const char *name) {
    static const struct {
        const char *what, *folder, *ending;
    } KINDS[] = {[DATA_PICTURE] = {"picture", "pictures", ".png"},
                 [DATA_SKETCH] = {"sketch", "sketches", ".png"},
                 [DATA_SOUND] = {"sound", "sounds", "_1.ogg"},
                 [DATA_GHOST_MODEL] = {"model", "models", ".md2"}};
    if (!name[0]) return;
    Arena arena = {0};
    const char *folder = data_path(&arena, KINDS[kind].folder);
    if (!file_exists(arena_format(&arena, "%s/%s%s", folder, name, KINDS[kind].ending))) {
        // With no such data at all, the fault is not the map's.
        Names known = list_folder(&arena, folder, KINDS[kind].ending);
        if (known.count > 0) subject_warn_unknown(subject, KINDS[kind].what, name, known);
    }
    arena_free(&arena);
}
