// Keeps the catalogue at the language that the settings, or else the system, ask for.
#include <stdio.h>
#include <string.h>

#include "ui/screen.h"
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

void language_forget(App *app) {
    catalogue_use(NULL);
    arena_free(&app->language.arena);
    app->language = (Language){0};
}

void language_apply(App *app) {
    const char *code = app->settings.language[0] ? app->settings.language : app->devices.language;
    Language *language = &app->language;
    if (strcmp(code, language->code) == 0) return;
    language_forget(app);
    snprintf(language->code, sizeof language->code, "%s", code);

    const char *path = catalogue_path(&language->arena, app->desc.search, code);
    if (!path) return;
    Bytes bytes;
    Error error = {0};
    if (file_read(&language->arena, path, &bytes, &error) &&
        po_read(&language->arena, path, bytes, &language->catalogue, &error))
        catalogue_use(&language->catalogue);
    else
        app_report(app, TR_LATER("This language cannot be read."), error.message);
}
