#include "load/level_file.h"

#include <string.h>

#include "base/file.h"
#include "level/pack.h"
#include "load/import.h"
#include "load/text.h"

static bool is_bare_name(const char *name) { return name[strcspn(name, "./")] == '\0'; }

const char *level_path(Arena *arena, const char *name) {
    if (!is_bare_name(name)) return name;
    const char *path = data_path(arena, arena_format(arena, "levels/%s.tmx", name));
    return file_exists(path) ? path : name;
}

static bool load_packed(Arena *arena, const char *path, Bytes bytes, Level *out, Error *error) {
    Reader reader = {path, bytes, .error = error};
    if (level_unpack(arena, &reader, out) && reader.at < bytes.size)
        reader_fail(&reader, "the file goes on after the end of the level");
    return reader_ok(&reader);
}

typedef bool ImportMapFn(Arena *arena, const TiledMap *map, Level *out, Warnings *warnings,
                         Error *error);

static bool load_map(Arena *arena, Arena *scratch, const char *path, ImportMapFn *import,
                     Level *out, Error *error) {
    TiledMap map;
    Warnings warnings = {0};
    bool loaded =
        tiled_load(scratch, path, &map, error) && import(arena, &map, out, &warnings, error);
    for (uint32_t i = 0; i < warnings.count; i++) warn("%s", warnings.items[i]);
    return loaded;
}

static bool load(Arena *arena, const char *name, ImportMapFn *import, Level *out, Error *error) {
    const char *path = level_path(arena, name);
    if (is_bare_name(path) && !file_exists(path))
        return FAIL(error, "%s: there is no such file, and no such level in %s", name,
                    data_path(arena, "levels"));
    Arena scratch = {0};
    Bytes bytes;
    bool loaded = file_read(&scratch, path, &bytes, error);
    if (loaded && (level_is_packed(bytes) || text_ends_with(path, ".ovl")))
        loaded = load_packed(arena, path, bytes, out, error);
    else if (loaded)
        loaded = load_map(arena, &scratch, path, import, out, error);
    arena_free(&scratch);
    return loaded;
}

bool level_load(Arena *arena, const char *name, Level *out, Error *error) {
    return load(arena, name, level_import, out, error);
}

bool level_load_draft(Arena *arena, const char *name, Level *out, Error *error) {
    return load(arena, name, level_import_draft, out, error);
}
