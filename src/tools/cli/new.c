// overdue new: starts a mod, with a small level to change and all that Tiled needs.
#include <string.h>

#include "assets/mods/mods.h"
#include "level/import/project.h"
#include "level/import/schema_probe.h"
#include "os/log.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

#define LEVEL_FILE "levels/level.tmx"

// Given a project on its command line, Tiled 1.8 opens it only if the project's session names it.
#define SESSION_FILE "overdue.tiled-session"
static const char SESSION[] =
    "{\"project\": \"" MOD_PROJECT_FILE "\", \"openFiles\": [\"" LEVEL_FILE
    "\"], \"activeFile\": \"" LEVEL_FILE "\"}\n";

static const char MANIFEST[] =
    "# Who made this, and the order of its levels. Any that are not listed come last.\n"
    "title =\n"
    "author =\n"
    "cover =\n"
    "levels =\n"
    "\n"
    "[cards]\n"
    "# Words to read before a level, by its file's name, and after the last.\n"
    "# level = The door was not locked.\n"
    "ending =\n";

typedef struct {
    const char *name;
    Bytes bytes;
} NewFile;

static Bytes from_data(Call *call, const char *name) {
    Bytes bytes = bytes_of_text("");
    file_read(&call->arena, data_own_path(&call->arena, name), &bytes, &call->error);
    return bytes;
}

// Not every build of Tiled can show the SVG file that the game's own tileset names.
static Bytes tileset_with_png(Call *call) {
    Bytes bytes = from_data(call, "levels/overdue.tsx");
    const char *text = (const char *)bytes.data, *svg = strstr(text, ".svg");
    if (!svg) return bytes;
    return bytes_of_text(
        arena_format(&call->arena, "%.*s.png%s", (int)(svg - text), text, svg + strlen(".svg")));
}

static bool write_mod(Call *call) {
    static const char *const FOLDERS[] = {"levels", "models", "pictures", "sounds", "textures"};
    Arena *arena = &call->arena;
    Error *error = &call->error;
    const char *mod = call->operand;
    if (!mod[0]) return FAIL(error, "new needs the name of a folder");
    if (file_exists(mod) && !folder_exists(mod))
        return FAIL(error, "%s: is a file, not a folder", mod);
    Schema schema = level_schema(arena);
    NewFile files[] = {
        {LEVEL_FILE, from_data(call, "starter/level.tmx")},
        {"levels/overdue.tsx", tileset_with_png(call)},
        {"levels/overdue.png", from_data(call, "starter/overdue.png")},
        {OBJECT_TYPES_FILE, bytes_of_text(tiled_object_types_text(arena, &schema))},
        {MOD_PROJECT_FILE, bytes_of_text(tiled_project_text(arena, &schema))},
        {MOD_MANIFEST_FILE, bytes_of_text(MANIFEST)},
        {SESSION_FILE, bytes_of_text(SESSION)},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        files[i].name = arena_format(arena, "%s/%s", mod, files[i].name);
        if (file_name_is_taken(files[i].name))
            return FAIL(error,
                        "%s: is there already, so nothing was written; choose another folder",
                        files[i].name);
    }
    for (size_t i = 0; i < COUNT_OF(FOLDERS) && !error_is_set(error); i++)
        folder_make(arena_format(arena, "%s/%s", mod, FOLDERS[i]), 0777, error);
    size_t written = 0;
    while (written < COUNT_OF(files) && !error_is_set(error))
        written += file_write(files[written].name, files[written].bytes, error);
    // Half a mod would stand in the way of trying again.
    while (error_is_set(error) && written > 0) file_remove(files[--written].name);
    return !error_is_set(error);
}

static int run(Call *call) {
    if (!write_mod(call)) return STATUS_BAD_INPUT;
    Report report = {.json = call_option(call, "--json") != NULL};
    report_text(&report, "project",
                arena_format(&call->arena, "%s/" MOD_PROJECT_FILE, call->operand));
    report_text(&report, "level", arena_format(&call->arena, "%s/" LEVEL_FILE, call->operand));
    report_end(&report);
    if (!report.json)
        print_line(
            "Start the level with 'overdue play %s', and open the project in Tiled. Each save "
            "shows in the game.",
            call->operand);
    return STATUS_DONE;
}

const Subcommand NEW_COMMAND = {
    .name = "new",
    .operand = "FOLDER",
    .summary = "Start a mod: a small level, the tileset and a Tiled project.",
    .options = {{"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
