// overdue export and overdue import: progress from one machine or browser to another.
#include "profile/export.h"
#include "os/log.h"
#include "profile/autosave.h"
#include "profile/files/folders.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

// Does the work on the player's own files, saves, and says how many records there then are.
static int with_saves(Call *call, const char *path,
                      bool (*work)(Call *, const char *, Autosave *)) {
    UserFolders folders = user_folders(&call->arena);
    if (!folders.data) {
        error_set(&call->error, "there is no folder for progress, since HOME is not set");
        return STATUS_BAD_INPUT;
    }
    Settings settings = settings_default();
    Progress progress = {0};
    Autosave *autosave = ARENA_NEW(&call->arena, Autosave, 1);
    autosave_open(autosave, folders.config, folders.data, &settings, &progress);
    SaveReport said;
    while (autosave_next_report(autosave, &said)) warn("%s", said.detail.message);
    if (work(call, path, autosave)) autosave_now(autosave);
    while (autosave_next_report(autosave, &said))
        if (!said.is_good) error_set(&call->error, "%s", said.detail.message);
    autosave_close(autosave, &call->error);
    uint32_t record_count = progress.records.count;
    progress_free(&progress);
    if (error_is_set(&call->error)) return STATUS_BAD_INPUT;

    Report report = {.json = call_option(call, "--json") != NULL};
    report_text(&report, "file", path);
    report_int(&report, "records", record_count);
    report_end(&report);
    return STATUS_DONE;
}

static bool export(Call *call, const char *path, Autosave *autosave) {
    (void)call;
    autosave_write(autosave, WRITE_EXPORT, path, (Bytes){0});
    return true;
}

static bool import(Call *call, const char *path, Autosave *autosave) {
    Settings unwanted = *autosave->settings;
    bool taken = autosave_import(autosave, path,
                                 call_option(call, "--settings") ? autosave->settings : &unwanted,
                                 &call->error);
    // A setting that was ignored does not fail the import.
    for (SaveReport said; autosave_next_report(autosave, &said);) warn("%s", said.detail.message);
    return taken;
}

static int run_export(Call *call) {
    const char *path = call_option(call, "-o");
    return with_saves(call, path ? path : EXPORT_NAME, export);
}

static int run_import(Call *call) { return with_saves(call, call->operand, import); }

const Subcommand EXPORT_COMMAND = {
    .name = "export",
    .summary = "Write your progress, best runs and settings as one archive.",
    .options = {{"-o", "FILE.zip", "where to write it; " EXPORT_NAME " unless given"},
                {"--json", NULL, "answer with one JSON object"}},
    .run = run_export,
};

const Subcommand IMPORT_COMMAND = {
    .name = "import",
    .operand = "FILE",
    .summary = "Merge an export with your progress. Nothing of yours is lost.",
    .options = {{"--settings", NULL, "take its settings too"},
                {"--json", NULL, "answer with one JSON object"}},
    .run = run_import,
};
