#include "profile/save_job.h"

#include "os/lock.h"
#include "profile/export.h"
#include "profile/progress/progress_file.h"
#include "profile/progress/replay_store.h"
#include "profile/settings/settings_file.h"

static bool has_best_runs(const SaveJob *job, Arena *arena) {
    for (const PendingWrite *write = job->writes; write; write = write->next)
        if (write->kind == WRITE_BEST_RUN) return true;
    return replay_store_offered(arena, job->paths.replays).count > 0;
}

static void save_progress(SaveJob *job, Arena *arena) {
    const char *folder = job->paths.replays;
    FileLock lock;
    bool locked = has_best_runs(job, arena) && folder_make(folder, 0700, &job->replays_error) &&
                  file_lock(folder, &lock, &job->replays_error);
    for (PendingWrite *write = job->writes; locked && write; write = write->next)
        if (write->kind == WRITE_BEST_RUN)
            write->finished = replay_store_offer(folder, write->name, write->bytes,
                                                 &write->error) != OFFER_NOT_WRITTEN;
    Paths offered = locked ? replay_store_offered(arena, folder) : (Paths){0};
    replay_store_add_records(&offered, &job->progress);
    if (progress_save(&job->progress, job->paths.progress, &job->progress_error))
        replay_store_settle(&offered, &job->progress, &job->replays_error);
    if (locked) file_unlock(lock);
}

static void write_export(const SaveJob *job, Arena *arena, PendingWrite *export) {
    ZipEntries unsaved = {0};
    for (const PendingWrite *write = job->writes; write; write = write->next)
        if (write->kind == WRITE_BEST_RUN && !write->finished)
            *ARRAY_PUSH(arena, &unsaved) = (ZipEntry){write->name, write->bytes};
    export_write(export->name, &job->progress, &job->settings, job->paths.replays, &unsaved,
                 &export->error);
    export->finished = true;
}

void save_job_run(SaveJob *job) {
    Arena scratch = {0};
    if (job->paths.progress) save_progress(job, &scratch);
    if (job->writes_settings)
        settings_save(&job->settings_before, &job->settings, job->paths.settings,
                      &job->settings_error);
    for (PendingWrite *write = job->writes; write; write = write->next) {
        if (write->kind == WRITE_RECORDING)
            write->finished = file_write(write->name, write->bytes, &write->error);
        if (write->kind == WRITE_EXPORT) write_export(job, &scratch, write);
    }
    arena_free(&scratch);
}
