// The pictures, sketches, sounds and models that a map names. They are files in the game's data or
// in a mod, so the folders are the only list of them.
#include <string.h>

#include "assets/formats/text.h"
#include "assets/mods/mods.h"
#include "level/import/importer.h"

#define FIRST_TAKE "_1"

typedef struct {
    const char *what, *folder;
    const char *endings[2]; // the second may be NULL
} DataInfo;

static const DataInfo KINDS[] = {
    [FILE_MODEL] = {"model", "models", {".obj"}},
    [FILE_GHOST_MODEL] = {"model", "models", {".md2", ".obj"}},
    [FILE_PICTURE] = {"picture", "pictures", {".png"}},
    [FILE_SKETCH] = {"sketch", "sketches", {".png"}},
    [FILE_SOUND] = {"sound", "sounds", {FIRST_TAKE ".ogg"}},
    [FILE_SURFACE] = {"surface", "textures", {".jpg"}},
};

static bool is_found(const SearchPath *search, NamedKind kind, const char *name, bool mods_only) {
    const DataInfo *info = &KINDS[kind];
    Arena arena = {0};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(info->endings) && info->endings[i] && !found; i++) {
        const char *relative =
            arena_format(&arena, "%s/%s%s", info->folder, name, info->endings[i]);
        found = mods_only ? mods_find(&arena, search, relative) != NULL
                          : file_exists(data_path(&arena, search, relative));
    }
    arena_free(&arena);
    return found;
}

bool is_in_data(const SearchPath *search, NamedKind kind, const char *name) {
    return is_found(search, kind, name, false);
}

bool is_in_a_mod(const SearchPath *search, NamedKind kind, const char *name) {
    return is_found(search, kind, name, true);
}

static bool is_slash(char c) { return c == '/' || c == '\\'; }

static const char *folded_stem(Arena *arena, const char *path) {
    enum { LONGEST_EXTENSION = 5 };
    char *name = arena_format(arena, "%s", path), *dot = strrchr(name, '.');
    if (dot && strlen(dot) <= LONGEST_EXTENSION && (dot[1] < '0' || dot[1] > '9')) *dot = '\0';
    if (path_is_sound(path) && text_ends_with(name, FIRST_TAKE))
        name[strlen(name) - strlen(FIRST_TAKE)] = '\0';
    for (char *at = name; *at; at++) *at = mod_name_folded(*at);
    return name;
}

const char *data_name(Arena *arena, const SearchPath *search, NamedKind kind, const char *text) {
    const char *file = text, *within = text;
    for (const char *at = text; *at; at++) {
        if (!is_slash(*at)) continue;
        if (text_same(arena_copy_text(arena, file, (size_t)(at - file)), KINDS[kind].folder))
            within = at + 1;
        file = at + 1;
    }
    const char *name = folded_stem(arena, within);
    return within == file || is_in_a_mod(search, kind, name) ? name : folded_stem(arena, file);
}

static bool serves(Arena *arena, const DataInfo *info, const char *file, const char *name) {
    for (size_t i = 0; i < COUNT_OF(info->endings) && info->endings[i]; i++)
        if (mod_file_serves_as(file, arena_format(arena, "%s%s", name, info->endings[i])))
            return true;
    return false;
}

static void add_names(Arena *arena, const char *root, const DataInfo *info, Paths *names) {
    Paths paths = mod_files(arena, root, info->folder);
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *file = path_name(paths.items[i]), *name = folded_stem(arena, file);
        if (serves(arena, info, file, name)) *ARRAY_PUSH(arena, names) = name;
    }
}

void warn_of_unknown_name(const PropertyReader *reader, NamedKind kind, const char *what,
                          const char *name, Names games) {
    if (property_has_warned_enough(reader)) return;
    Arena arena = {0};
    const DataInfo *info = &KINDS[kind];
    // The mods' first, so that a slip in the name of one's own file is put down to that.
    Paths roots = mods_folders(&arena, reader->log->search), names = {0};
    if (games.count == 0) *ARRAY_PUSH(&arena, &roots) = data_own_path(&arena, ".");
    for (uint32_t i = 0; i < roots.count; i++) add_names(&arena, roots.items[i], info, &names);
    for (uint32_t i = 0; i < games.count; i++) *ARRAY_PUSH(&arena, &names) = games.items[i];
    // With no such data at all, the fault is not the map's.
    if (names.count > 0)
        property_warn(
            reader, "unknown %s '%.40s'; the nearest is '%s', and a mod's own go in its %s/", what,
            name, names_nearest((Names){names.items, names.count}, name), info->folder);
    arena_free(&arena);
}

void warn_if_not_in_data(const PropertyReader *reader, NamedKind kind, const char *name) {
    if (name[0] && !property_has_warned_enough(reader) &&
        !is_in_data(reader->log->search, kind, name))
        warn_of_unknown_name(reader, kind, KINDS[kind].what, name, (Names){0});
}

const char *read_data_name(PropertyReader *reader, const char *property, NamedKind kind,
                           const char *usual) {
    property_describe(reader, (SchemaProperty){property, PROPERTY_FILE, usual});
    const char *name = data_name(reader->log->arena, reader->log->search, kind,
                                 property_text(reader, property, usual));
    if (kind != FILE_MODEL) warn_if_not_in_data(reader, kind, name);
    return name;
}
