#include "profile/autosave.h"

#include <string.h>

#include "os/log.h"
#include "profile/export.h"
#include "profile/progress/progress_file.h"
#include "profile/progress/replay_store.h"
#include "profile/settings/settings_file.h"

// So that holding a key down on a slider makes a few saves, and not thirty a second.
#define SETTINGS_EVERY_S 0.4f
#define RETRY_EVERY_S 10.0f

static void report(Autosave *autosave, const char *english, const char *detail, bool is_good) {
    if (autosave->report_count == AUTOSAVE_MAX_REPORTS) return;
    SaveReport *report = &autosave->reports[autosave->report_count++];
    *report = (SaveReport){english, .is_good = is_good};
    error_set(&report->detail, "%s", detail);
}

bool autosave_next_report(Autosave *autosave, SaveReport *out) {
    if (autosave->report_count == 0) return false;
    *out = autosave->reports[0];
    memmove(autosave->reports, autosave->reports + 1,
            (size_t)--autosave->report_count * sizeof *out);
    return true;
}

// Reading

// Gives true if the file is damaged, and should be written again.
static bool read_file(Autosave *autosave, Arena *arena, const SaveFormat *format, const char *path,
                      Ini *out) {
    static const char *const SENTENCES[] = {
        [SAVE_RESTORED] = TR_LATER("A saved file was damaged, so its backup was used."),
        [SAVE_LOST] =
            TR_LATER("A saved file was damaged and has no backup. It has been set aside."),
        [SAVE_NEWER] = TR_LATER("A saved file is from a newer Overdue, and will be left as it is."),
        [SAVE_UNREADABLE] = TR_LATER("A saved file cannot be read, and will be left as it is."),
    };
    Error why = {0};
    SaveState state = save_file_read(arena, format, path, out, &why);
    if (state != SAVE_READ) report(autosave, SENTENCES[state], why.message, false);
    return state == SAVE_RESTORED || state == SAVE_LOST;
}

static void read_settings(Autosave *autosave, Settings *settings, const Ini *ini) {
    Warnings complaints = {0};
    settings_read(settings, ini, &complaints);
    if (complaints.count > 0)
        report(autosave, TR_LATER("A setting was ignored."), complaints.items[0], false);
    for (uint32_t i = 1; i < complaints.count; i++) warn("%s", complaints.items[i]);
}

void autosave_open(Autosave *autosave, const char *config_folder, const char *data_folder,
                   Settings *settings, Progress *progress) {
    *autosave = (Autosave){.settings = settings, .progress = progress};
    autosave->since_try_s = SETTINGS_EVERY_S;
    SavePaths *paths = &autosave->paths;
    Arena scratch = {0};
    Ini ini;
    if (config_folder) {
        paths->settings = arena_format(&autosave->arena, "%s/settings.ini", config_folder);
        autosave->settings_damaged = autosave->requested =
            read_file(autosave, &scratch, &SETTINGS_FORMAT, paths->settings, &ini);
        read_settings(autosave, settings, &ini);
    }
    if (data_folder) {
        paths->progress = arena_format(&autosave->arena, "%s/progress.ini", data_folder);
        paths->replays = arena_format(&autosave->arena, "%s/replays", data_folder);
        autosave->requested |=
            read_file(autosave, &scratch, &PROGRESS_FORMAT, paths->progress, &ini);
        autosave->requested |= replay_store_offered(&scratch, paths->replays).count > 0;
        progress_read(progress, &ini, &(Error){0});
    }
    autosave_overlook_settings(autosave);
    autosave->tried_revision = progress->revision;
    arena_free(&scratch);
}

static bool take_export(Autosave *autosave, Arena *arena, const Export *export, Error *error) {
    Progress merged = {0};
    progress_merge(&merged, autosave->progress);
    progress_read(&merged, &export->progress, error);
    // Or nothing could be saved ever after.
    bool fits = progress_bytes(&merged, arena).size <= INI_MAX_BYTES ||
                FAIL(error, "%s: would take the progress past its limit of %d KB",
                     export->progress.file, INI_MAX_BYTES >> 10);
    if (fits) progress_merge(autosave->progress, &merged);
    for (uint32_t i = 0; fits && i < export->replays.count; i++)
        autosave_write(autosave, WRITE_BEST_RUN, export->replays.items[i].name,
                       export->replays.items[i].bytes);
    progress_free(&merged);
    return fits;
}

bool autosave_import(Autosave *autosave, const char *path, Settings *settings, Error *error) {
    Arena scratch = {0};
    Export export;
    bool taken = export_read(&scratch, path, &export, error) &&
                 take_export(autosave, &scratch, &export, error);
    if (taken) read_settings(autosave, settings, &export.settings);
    arena_free(&scratch);
    return taken;
}

const char *autosave_replay_path(const Autosave *autosave, Arena *arena, const Record *record) {
    const char *folder = autosave->paths.replays;
    return folder ? arena_format(arena, "%s/%s", folder, best_run_name(arena, record)) : NULL;
}

// What waits to be written

static void free_write(PendingWrite *write) {
    Arena arena = write->arena;
    arena_free(&arena);
}

static void append(PendingWrite **list, PendingWrite *added) {
    added->next = NULL;
    while (*list) {
        PendingWrite *held = *list;
        if (held->kind == WRITE_RECORDING && strcmp(held->name, added->name) == 0) {
            *list = held->next;
            free_write(held);
        } else {
            list = &held->next;
        }
    }
    *list = added;
}

void autosave_write(Autosave *autosave, WriteKind kind, const char *name, Bytes bytes) {
    if (kind == WRITE_BEST_RUN && !autosave->paths.replays) return;
    Arena arena = {0};
    PendingWrite *write = ARENA_NEW(&arena, PendingWrite, 1);
    *write = (PendingWrite){arena, kind};
    write->name = arena_format(&write->arena, "%s", name);
    if (bytes.size > 0)
        write->bytes = (Bytes){arena_copy(&write->arena, bytes.data, bytes.size, 1), bytes.size};
    append(&autosave->writes, write);
    autosave->requested = true;
}

void autosave_refresh(Autosave *autosave) {
    const char *path = autosave->paths.progress;
    autosave->refresh_wanted = path && file_exists(path);
}

void autosave_overlook_settings(Autosave *autosave) {
    autosave->saved = autosave->tried = *autosave->settings;
}

// Saving

static bool has_new_progress(const Autosave *autosave) {
    return autosave->requested ||
           (autosave->paths.progress && autosave->progress->revision != autosave->tried_revision);
}

static bool has_new_settings(const Autosave *autosave) {
    return autosave->paths.settings && settings_differ(&autosave->tried, autosave->settings);
}

static void begin_job(Autosave *autosave) {
    SaveJob *job = &autosave->job;
    autosave->tells_progress = has_new_progress(autosave);
    autosave->tells_settings = has_new_settings(autosave) || autosave->settings_damaged;
    *job = (SaveJob){autosave->paths, .settings_before = autosave->saved,
                     .settings = *autosave->settings, .writes = autosave->writes};
    job->writes_settings =
        autosave->paths.settings &&
        (autosave->settings_damaged || settings_differ(&autosave->saved, autosave->settings));
    progress_merge(&job->progress, autosave->progress);
    for (PendingWrite *write = job->writes; write; write = write->next) write->error = (Error){0};
    autosave->writes = NULL;
    autosave->tried = *autosave->settings;
    autosave->tried_revision = autosave->progress->revision;
    autosave->requested = autosave->refresh_wanted = autosave->settings_damaged = false;
}

static void note_failure(Autosave *autosave, const char *english, const Error *error, bool tells) {
    if (!error_is_set(error)) return;
    autosave->failing = true;
    if (tells) report(autosave, english, error->message, false);
}

static void end_write(Autosave *autosave, PendingWrite *write) {
    static const char *const FAILURES[] = {
        [WRITE_BEST_RUN] = TR_LATER("A replay could not be saved."),
        [WRITE_RECORDING] = TR_LATER("A replay could not be saved."),
        [WRITE_EXPORT] = TR_LATER("Your progress could not be exported."),
    };
    if (error_is_set(&write->error) && !write->told)
        report(autosave, FAILURES[write->kind], write->error.message, false);
    else if (write->kind == WRITE_EXPORT)
        report(autosave, TR_LATER("Your progress has been exported as {1}"), write->name, true);
    write->told |= error_is_set(&write->error);
    autosave->failing |= !write->finished;
    if (write->finished)
        free_write(write);
    else
        append(&autosave->writes, write);
}

static void end_job(Autosave *autosave) {
    SaveJob *job = &autosave->job;
    autosave->failing = false;
    autosave->since_try_s = 0;
    bool nothing_earned_since = autosave->progress->revision == autosave->tried_revision;
    progress_merge(autosave->progress, &job->progress);
    if (nothing_earned_since) autosave->tried_revision = autosave->progress->revision;
    progress_free(&job->progress);
    if (job->writes_settings && !error_is_set(&job->settings_error))
        autosave->saved = job->settings;

    // What could not be written goes back ahead of what has come since.
    PendingWrite *newer = autosave->writes, *next;
    autosave->writes = NULL;
    for (PendingWrite *write = job->writes; write; write = next) {
        next = write->next;
        end_write(autosave, write);
    }
    for (PendingWrite *write = newer; write; write = next) {
        next = write->next;
        append(&autosave->writes, write);
    }
    note_failure(autosave, TR_LATER("A replay could not be saved."), &job->replays_error,
                 autosave->tells_progress);
    note_failure(autosave, TR_LATER("Your settings could not be saved."), &job->settings_error,
                 autosave->tells_settings);
    note_failure(autosave, TR_LATER("Your progress could not be saved."), &job->progress_error,
                 autosave->tells_progress);
}

static void wait_for_thread(Autosave *autosave) {
    if (!autosave->thread) return;
    thread_join(autosave->thread);
    autosave->thread = NULL;
    arena_free(&autosave->thread_arena);
    end_job(autosave);
}

bool autosave_frame(Autosave *autosave, float elapsed_s, bool slider_is_held) {
    if (autosave->thread && !thread_is_done(autosave->thread)) return false;
    wait_for_thread(autosave);
    autosave->since_try_s += elapsed_s;
    bool settled = !slider_is_held && autosave->since_try_s >= SETTINGS_EVERY_S;
    return has_new_progress(autosave) || autosave->refresh_wanted ||
           (settled && has_new_settings(autosave)) ||
           (autosave->failing && autosave->since_try_s >= RETRY_EVERY_S);
}

static void run_job(void *job) { save_job_run(job); }

void autosave_in_background(Autosave *autosave) {
    if (autosave->thread) return;
    begin_job(autosave);
    autosave->thread = thread_start(&autosave->thread_arena, run_job, &autosave->job);
}

void autosave_now(Autosave *autosave) {
    wait_for_thread(autosave);
    begin_job(autosave);
    save_job_run(&autosave->job);
    end_job(autosave);
}

bool autosave_close(Autosave *autosave, Error *error) {
    wait_for_thread(autosave);
    if (has_new_progress(autosave) || has_new_settings(autosave) || autosave->failing)
        autosave_now(autosave);
    bool recorded = true;
    for (PendingWrite *write = autosave->writes, *next; write; write = next) {
        next = write->next;
        if (write->kind == WRITE_RECORDING) recorded = FAIL(error, "%s", write->error.message);
        free_write(write);
    }
    autosave->writes = NULL;
    arena_free(&autosave->arena);
    return recorded;
}
