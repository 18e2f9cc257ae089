#include "assets/mods/manifest.h"

#include <string.h>

#include "assets/formats/ini.h"
#include "assets/formats/locate.h"
#include "assets/mods/mods.h"
#include "base/ascii.h"

#define CARDS_SECTION "cards"

typedef struct {
    Arena *arena;
    const SearchPath *search;
    const char *mod, *file;
    Manifest *manifest;
    Error *error;
} Reading;

static const char *read_words(Reading *reading, const IniLine *line, size_t most_bytes) {
    if (strlen(line->prose) <= most_bytes) return line->prose;
    error_set(reading->error, "%s:%d: '%.40s' is longer than the limit of %zu bytes", reading->file,
              line->number, line->key, most_bytes);
    return "";
}

// A level is named as its file is, with or without the folder and the extension.
static ManifestLevel *find_level(Reading *reading, const IniLine *line, const char *name) {
    const char *last = name + strlen(name);
    while (last > name && last[-1] != '/' && last[-1] != '\\') last--;
    for (uint32_t i = 0; i < reading->manifest->levels.count; i++) {
        ManifestLevel *level = &reading->manifest->levels.items[i];
        if (ini_same_name(path_name(level->path), last) ||
            ini_same_name(path_stem(reading->arena, level->path), last))
            return level;
    }
    error_set(reading->error, "%s:%d: the mod has no level '%.80s'", reading->file, line->number,
              name);
    return NULL;
}

// Those that are not listed follow, so that a new level is never left out unnoticed.
static void read_order(Reading *reading, const IniLine *line) {
    ManifestLevel *next = reading->manifest->levels.items;
    for (const char *at = line->value; *at && !error_is_set(reading->error);) {
        size_t length = strcspn(at, ",;");
        const char *name = text_trim(arena_copy_text(reading->arena, at, length));
        at += length + (at[length] != '\0');
        ManifestLevel *level = name[0] ? find_level(reading, line, name) : NULL;
        if (!level) continue;
        if (level < next) {
            error_set(reading->error, "%s:%d: '%.80s' is listed twice", reading->file, line->number,
                      name);
            return;
        }
        ManifestLevel listed = *level;
        memmove(next + 1, next, (size_t)(level - next) * sizeof *next);
        *next++ = listed;
    }
}

static void read_cover(Reading *reading, const IniLine *line) {
    if (!line->value[0]) return;
    const char *path = locate_picture(reading->arena, reading->search,
                                      &(Listings){{reading->arena}}, reading->file, line->value);
    if (path && mod_may_read(reading->mod, path))
        reading->manifest->cover = path_absolute(reading->arena, path);
    else
        error_set(reading->error, "%s:%d: the cover '%.80s' is not in the mod's folder",
                  reading->file, line->number, line->value);
}

static void read_line(Reading *reading, const char *section, const IniLine *line) {
    Manifest *manifest = reading->manifest;
    bool is_card = ini_same_name(section, CARDS_SECTION);
    if (ini_same_name(line->key, "ending")) {
        manifest->ending = read_words(reading, line, MANIFEST_MAX_CARD_BYTES);
    } else if (is_card) {
        ManifestLevel *level = find_level(reading, line, line->key);
        if (level) level->card = read_words(reading, line, MANIFEST_MAX_CARD_BYTES);
    } else if (ini_same_name(line->key, "title")) {
        if (line->prose[0]) manifest->title = read_words(reading, line, MANIFEST_MAX_NAME_BYTES);
    } else if (ini_same_name(line->key, "author")) {
        manifest->author = read_words(reading, line, MANIFEST_MAX_NAME_BYTES);
    } else if (ini_same_name(line->key, "cover")) {
        read_cover(reading, line);
    } else if (ini_same_name(line->key, "levels")) {
        read_order(reading, line);
    } else {
        *ARRAY_PUSH(reading->arena, &manifest->warnings) = arena_format(
            reading->arena,
            "%s:%d: unknown key '%.40s'; there are title, author, cover, levels and [cards]",
            reading->file, line->number, line->key);
    }
}

static void read_lines(Reading *reading, const Ini *ini) {
    for (uint32_t s = 0; s < ini->sections.count; s++) {
        const IniSection *section = &ini->sections.items[s];
        for (uint32_t i = 0; i < section->lines.count && !error_is_set(reading->error); i++) {
            const IniLine *line = &section->lines.items[i];
            if (line->key) read_line(reading, section->name, line);
            if (line->malformed)
                error_set(reading->error,
                          "%s:%d: this is not 'key = value'; keep each card's words on one line",
                          reading->file, line->number);
        }
    }
}

bool manifest_read(Arena *arena, const SearchPath *search, const char *mod, Manifest *out,
                   Error *error) {
    enum { MOST_FILE_KB = 128 };
    *out = (Manifest){"", "", ""};
    mod = mod_root(arena, mod);
    Paths levels = mod_levels(arena, mod);
    for (uint32_t i = 0; i < levels.count; i++)
        *ARRAY_PUSH(arena, &out->levels) = (ManifestLevel){levels.items[i], ""};
    const char *file = mod_manifest_path(arena, mod);
    if (!file) return true;
    if (!mod_may_read(mod, file)) return FAIL(error, "%s: leads out of the mod's folder", file);
    if (file_size(file) > MOST_FILE_KB << 10)
        return FAIL(error, "%s: larger than the limit of %d KB", file, MOST_FILE_KB);
    if (levels.count > MOD_MAX_LEVELS)
        return FAIL(error, "%s: a campaign may have %d levels", file, MOD_MAX_LEVELS);
    out->title = path_name(mod);
    Bytes bytes;
    Ini ini;
    if (file_read(arena, file, &bytes, error) && ini_parse(arena, file, bytes, &ini, error))
        read_lines(&(Reading){arena, search, mod, file, out, error}, &ini);
    return !error_is_set(error);
}

Bytes manifest_bytes(Arena *arena, const Manifest *manifest) {
    Ini ini = ini_empty(arena, MOD_MANIFEST_FILE);
    ini_set(&ini, "", "title", manifest->title);
    ini_set(&ini, "", "author", manifest->author);
    ini_set(&ini, "", "cover", manifest->cover ? manifest->cover : "");
    for (uint32_t i = 0; i < manifest->levels.count; i++)
        ini_set(&ini, CARDS_SECTION, path_name(manifest->levels.items[i].path),
                manifest->levels.items[i].card);
    ini_set(&ini, CARDS_SECTION, "ending", manifest->ending);
    return ini_bytes(&ini);
}
