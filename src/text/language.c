#include "text/language.h"

#include <stdio.h>
#include <string.h>

#include "assets/mods/mods.h"
#include "os/file.h"

// "pt_br" falls back on "pt". English has no file, and nor has a language that is not translated.
static const char *catalogue_path(Arena *arena, const SearchPath *search, const char *code) {
    const char *path = data_path(arena, search, arena_format(arena, "languages/%s.po", code));
    if (file_exists(path)) return path;
    path = data_path(arena, search,
                     arena_format(arena, "languages/%.*s.po", (int)strcspn(code, "_-"), code));
    return file_exists(path) ? path : NULL;
}

void language_free(Language *language) {
    arena_free(&language->arena);
    *language = (Language){0};
}

bool language_load(Language *language, const SearchPath *search, const char *code, Error *error) {
    if (strcmp(code, language->code) == 0) return true;
    language_free(language);
    snprintf(language->code, sizeof language->code, "%s", code);
    const char *path = catalogue_path(&language->arena, search, code);
    if (!path) return true;
    Bytes bytes;
    Catalogue catalogue;
    if (!file_read(&language->arena, path, &bytes, error) ||
        !po_read(&language->arena, path, bytes, &catalogue, error))
        return false;
    language->catalogue = catalogue;
    return true;
}
