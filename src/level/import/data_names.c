// The pictures, sketches, sounds and models that a map names. They are files in the game's data or
// in a mod, so the folders are the only list of them.
#include <string.h>

#include "assets/formats/text.h"
#include "assets/mods/mods.h"
#include "level/import/importer.h"

typedef struct {
    const char *what, *folder;
    const char *endings[2]; // the second may be NULL
} DataInfo;

static const DataInfo KINDS[] = {
    [DATA_PICTURE] = {"picture", "pictures", {".png"}},
    [DATA_SKETCH] = {"sketch", "sketches", {".png"}},
    [DATA_SOUND] = {"sound", "sounds", {"_1.ogg"}},
    [DATA_MODEL] = {"model", "models", {".obj"}},
    [DATA_GHOST_MODEL] = {"model", "models", {".md2", ".obj"}},
};

static bool is_in_data(Arena *arena, const SearchPath *search, const DataInfo *info,
                       const char *name) {
    for (size_t i = 0; i < COUNT_OF(info->endings) && info->endings[i]; i++)
        if (file_exists(
                data_path(arena, search,
                          arena_format(arena, "%s/%s%s", info->folder, name, info->endings[i]))))
            return true;
    return false;
}

// The mods' first, so that a slip in the name of one's own file is put down to that.
static Names list_names(Arena *arena, const SearchPath *search, const DataInfo *info) {
    Paths roots = mods_folders(arena, search), names = {0};
    *ARRAY_PUSH(arena, &roots) = data_own_path(arena, ".");
    for (uint32_t r = 0; r < roots.count; r++) {
        const char *folder = mod_subfolder(arena, roots.items[r], info->folder);
        Paths paths =
            mod_may_read(roots.items[r], folder) ? folder_list(arena, folder) : (Paths){0};
        for (uint32_t p = 0; p < paths.count; p++) {
            const char *name = path_name(paths.items[p]);
            for (size_t i = 0; i < COUNT_OF(info->endings) && info->endings[i]; i++)
                if (text_ends_with(name, info->endings[i]))
                    *ARRAY_PUSH(arena, &names) =
                        arena_copy_text(arena, name, strlen(name) - strlen(info->endings[i]));
        }
    }
    return (Names){names.items, names.count};
}

void warn_if_not_in_data(const PropertyReader *reader, DataKind kind, const char *name) {
    if (!name[0] || property_has_warned_enough(reader)) return;
    Arena arena = {0};
    const DataInfo *info = &KINDS[kind];
    const SearchPath *search = reader->log->search;
    Names known =
        is_in_data(&arena, search, info, name) ? (Names){0} : list_names(&arena, search, info);
    // With no such data at all, the fault is not the map's.
    if (known.count > 0)
        property_warn(reader,
                      "unknown %s '%.40s'; the nearest is '%s', and a mod's own go in its %s/",
                      info->what, name, names_nearest(known, name), info->folder);
    arena_free(&arena);
}

const char *data_name(Arena *arena, const char *text) {
    enum { LONGEST_EXTENSION = 5 };
    for (const char *at = text; *at; at++)
        if (*at == '/' || *at == '\\') text = at + 1;
    char *name = arena_format(arena, "%s", text), *dot = strrchr(name, '.');
    if (text_ends_with(name, "_1.ogg"))
        dot[-2] = '\0';
    else if (dot && strlen(dot) <= LONGEST_EXTENSION && (dot[1] < '0' || dot[1] > '9'))
        *dot = '\0';
    for (char *at = name; *at; at++) *at = mod_name_folded(*at);
    return name;
}

const char *read_data_name(PropertyReader *reader, const char *property, DataKind kind,
                           const char *usual) {
    bool is_model = kind == DATA_MODEL || kind == DATA_GHOST_MODEL;
    if (is_model) property_describe(reader, (SchemaProperty){property, PROPERTY_FILE, usual});
    const char *name = data_name(reader->log->arena, property_text(reader, property, usual));
    if (kind != DATA_MODEL) warn_if_not_in_data(reader, kind, name);
    return name;
}
