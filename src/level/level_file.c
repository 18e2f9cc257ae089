#include "level/level_file.h"

#include <string.h>

#include "assets/formats/text.h"
#include "assets/mods/archive.h"
#include "assets/mods/mods.h"
#include "level/pack.h"
#include "os/log.h"

#define SAMPLES "samples/"

static bool is_bare_name(const char *name) { return name[strcspn(name, "./")] == '\0'; }

static const char *in_a_mod(Arena *arena, const SearchPath *search, const char *name) {
    Paths mods = mods_folders(arena, search);
    for (uint32_t m = 0; m < mods.count; m++) {
        Paths levels = mod_levels(arena, mods.items[m]);
        for (uint32_t i = 0; i < levels.count; i++)
            if (text_same(path_stem(arena, levels.items[i]), name)) return levels.items[i];
    }
    return name;
}

bool level_read_mod(Arena *arena, const SearchPath *search, const char *path, Manifest *out,
                    Error *error) {
    *out = (Manifest){"", "", ""};
    if (archive_recognise(path)) path = archive_open(arena, search, path, error);
    return path && (!folder_exists(path) || manifest_read(arena, search, path, out, error));
}

static const char *first_level(Arena *arena, const SearchPath *search, const char *path) {
    Manifest manifest;
    level_read_mod(arena, search, path, &manifest, &(Error){0});
    return manifest.levels.count > 0 ? manifest.levels.items[0].path : path;
}

// A level of the story wins over a file or folder of its name. NULL for any other name.
static const char *own_level_path(Arena *arena, const char *name) {
    const char *own = data_own_path(arena, arena_format(arena, "levels/%s.tmx", name));
    bool is_sample = strncmp(name, SAMPLES, strlen(SAMPLES)) == 0 &&
                     is_bare_name(name + strlen(SAMPLES)) && !file_exists(name);
    return (is_bare_name(name) || is_sample) && file_exists(own) ? own : NULL;
}

const char *level_path(Arena *arena, const SearchPath *search, const char *name) {
    const char *own = own_level_path(arena, name);
    if (own) return own;
    if (!file_exists(name) && is_bare_name(name)) name = in_a_mod(arena, search, name);
    // A folder's first level may itself be a packed mod.
    return first_level(arena, search, first_level(arena, search, name));
}

bool level_read_all(Arena *arena, const SearchPath *search, const char *name, Manifest *out,
                    Error *error) {
    *out = (Manifest){"", "", ""};
    if (!own_level_path(arena, name) && !level_read_mod(arena, search, name, out, error))
        return false;
    for (uint32_t i = 0; i < out->warnings.count; i++) warn("%s", out->warnings.items[i]);
    if (out->levels.count == 0) *ARRAY_PUSH(arena, &out->levels) = (ManifestLevel){name, ""};
    return true;
}

static bool load_packed(Arena *arena, const char *path, Bytes bytes, Level *out, Error *error) {
    Reader reader = {path, bytes, .error = error};
    if (level_unpack(arena, &reader, out) && reader.at < bytes.size)
        reader_fail(&reader, "the file goes on after the end of the level");
    return reader_ok(&reader);
}

typedef bool ImportMapFn(Arena *arena, const TiledMap *map, Level *out, Warnings *warnings,
                         Error *error);

static bool load_map(Arena *arena, const SearchPath *search, const char *path, ImportMapFn *import,
                     Level *out, LevelNotes *notes, Error *error) {
    Arena scratch = {0};
    TiledMap map = {0};
    bool loaded = tiled_load(&scratch, search, path, &map, error) &&
                  import(arena, &map, out, &notes->warnings, error);
    for (uint32_t i = 0; i < map.files.count; i++)
        *ARRAY_PUSH(arena, &notes->files) = arena_format(arena, "%s", map.files.items[i]);
    arena_free(&scratch);
    return loaded;
}

static bool load_file(Arena *arena, const SearchPath *search, const char *path, ImportMapFn *import,
                      Level *out, LevelNotes *notes, Error *error) {
    if (folder_exists(path)) return FAIL(error, "%s: is a folder with no level in it", path);
    if (archive_recognise(path))
        return level_read_mod(arena, search, path, &(Manifest){0}, error) &&
               FAIL(error, "%s: is an archive with no level in it", path);
    if (file_exists(path) && !mod_may_read(mod_holding(search, path), path))
        return FAIL(error, "%s: leads out of the mod's folder, so it is not read", path);
    Arena scratch = {0};
    Bytes bytes;
    bool loaded = file_read(&scratch, path, &bytes, error);
    bool packed = loaded && (level_is_packed(bytes) || text_ends_with(path, ".ovl"));
    if (packed) loaded = load_packed(arena, path, bytes, out, error);
    arena_free(&scratch);
    return loaded && (packed || load_map(arena, search, path, import, out, notes, error));
}

static bool load(Arena *arena, const SearchPath *search, const char *name, ImportMapFn *import,
                 Level *out, LevelNotes *notes, Error *error) {
    *notes = (LevelNotes){0};
    const char *path = level_path(arena, search, name);
    if (is_bare_name(path) && !file_exists(path))
        return FAIL(error, "%s: there is no such file, and no such level in %s or in a mod", name,
                    data_own_path(arena, "levels"));
    *ARRAY_PUSH(arena, &notes->files) = arena_format(arena, "%s", path);
    if (archive_recognise(name))
        *ARRAY_PUSH(arena, &notes->files) = arena_format(arena, "%s", name);
    Arena scratch = {0};
    bool loaded = load_file(arena, mods_with_entered(&scratch, search, path), path, import, out,
                            notes, error);
    arena_free(&scratch);
    return loaded;
}

static bool load_and_warn(Arena *arena, const SearchPath *search, const char *name,
                          ImportMapFn *import, Level *out, Error *error) {
    LevelNotes notes;
    bool loaded = load(arena, search, name, import, out, &notes, error);
    for (uint32_t i = 0; i < notes.warnings.count; i++) warn("%s", notes.warnings.items[i]);
    return loaded;
}

bool level_load(Arena *arena, const SearchPath *search, const char *name, Level *out,
                Error *error) {
    return load_and_warn(arena, search, name, level_import, out, error);
}

bool level_load_draft(Arena *arena, const SearchPath *search, const char *name, Level *out,
                      Error *error) {
    return load_and_warn(arena, search, name, level_import_draft, out, error);
}

bool level_load_noting(Arena *arena, const SearchPath *search, const char *name, Level *out,
                       LevelNotes *notes, Error *error) {
    return load(arena, search, name, level_import, out, notes, error);
}

void level_enter_mod(SearchPath *search, const char *name) {
    Arena scratch = {0};
    mods_enter(search, name ? level_path(&scratch, search, name) : NULL);
    arena_free(&scratch);
}
