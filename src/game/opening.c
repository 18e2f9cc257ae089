// Files that the player opens or drops on the window, and the packed ones that they keep.
#include "assets/formats/text.h"
#include "assets/mods/installed.h"
#include "assets/mods/mods.h"
#include "game/app_state.h"
#include "level/level_file.h"
#include "profile/settings/settings_file.h"

const char *app_keep_if_packed(App *app, Arena *arena, const char *path) {
    const SearchPath *search = app->desc.search;
    bool is_loose_level = file_starts_with(path, LEVEL_MAGIC) &&
                          !mods_entered(mods_with_entered(arena, search, path));
    if (!search->installed_folder || !(is_loose_level || file_starts_with(path, BUNDLE_MAGIC)))
        return NULL;
    Error error = {0};
    const char *kept = installed_keep(arena, search, path, &error);
    if (!kept)
        notices_report(&app->notices, TR_LATER("This file could not be kept under Custom."),
                       error.message);
    app->mods_changed = true;
    return kept;
}

void app_remove_mod(App *app) {
    Error error = {0};
    if (!installed_remove(app->desc.search, app->screens.memory.custom.page.packed_file, &error))
        notices_report(&app->notices, TR_LATER("That file could not be removed."), error.message);
    app->mods_changed = true;
    app_go(app, &TITLE_SCREEN);
    app_open(app, &CUSTOM_SCREEN);
}

static void show_page(App *app, const char *path) {
    app_return_to_title(app);
    app_open(app, &CUSTOM_SCREEN);
    custom_open_page(&app->screens.memory.custom, app->assets, path);
    app_open(app, &MOD_SCREEN);
}

// A campaign opens at its cover, and anything else at once.
static bool play_level(App *app, Arena *scratch, const char *path, Error *error) {
    const SearchPath *search = app->desc.search;
    Manifest manifest;
    if (!level_load_noting(scratch, search, path, &(Level){0}, &(LevelNotes){0}, error) ||
        !level_read_mod(scratch, search, path, &manifest, error))
        return false;
    const char *kept = app_keep_if_packed(app, scratch, path);
    if (!kept || manifest.levels.count < 2) return app_play_file(app, RUN_PLAYED, path, error);
    show_page(app, kept);
    return true;
}

static bool import_file(App *app, const char *path, Error *error) {
    Profile *profile = &app->profile;
    if (!profile_import(profile, path, error)) return false;
    app_tell(app, TR_LATER("The progress has been imported."));
    if (app->screens.top.screen == &TITLE_SCREEN) app_call_screen(app, screen_lay_out);
    if (settings_differ(&profile->imported_settings, &profile->settings))
        app_ask(app, (Question){TR_LATER("Take its settings too?"),
                                TR_LATER("The file has other options and keys than yours. Its "
                                         "progress is in, whichever you choose."),
                                TR_LATER("Take its settings"), TR_LATER("Keep my settings"),
                                REQUEST_IMPORTED_SETTINGS});
    return true;
}

// A .zip is an export if it can be imported, and otherwise a mod if it has a level.
static bool open_file(App *app, Arena *scratch, const char *path, Error *error) {
    if (text_ends_with(path, ".ovr")) return app_play_file(app, RUN_WATCHED, path, error);
    if (text_ends_with(path, ".ini")) return import_file(app, path, error);
    if (!text_ends_with(path, ".zip")) return play_level(app, scratch, path, error);
    if (import_file(app, path, error)) return true;
    Manifest manifest;
    level_read_mod(scratch, app->desc.search, path, &manifest, &(Error){0});
    if (manifest.levels.count == 0) return false;
    *error = (Error){0};
    return play_level(app, scratch, path, error);
}

void app_open_file(App *app, const char *path) {
    Arena scratch = {0};
    Error error = {0};
    if (!open_file(app, &scratch, path, &error))
        notices_report(&app->notices, TR_LATER("That file cannot be opened."), error.message);
    arena_free(&scratch);
}
