// save_job.h: one save, with its own copy of all that it writes, so that another thread can do it
// while the game goes on.
#pragma once

#include "base/bytes.h"
#include "profile/progress/progress.h"
#include "profile/settings/settings.h"

typedef enum {
    WRITE_BEST_RUN,  // `name` is as from best_run_name
    WRITE_RECORDING, // `name` is a path
    WRITE_EXPORT,    // likewise, and it has no bytes
} WriteKind;

// A file that waits to be written. Each is in its own arena, since it may outlast many jobs.
typedef struct PendingWrite PendingWrite;
struct PendingWrite {
    Arena arena;
    WriteKind kind;
    const char *name;
    Bytes bytes;
    bool finished; // written, or not worth another try
    bool told;     // the player knows that it has failed
    Error error;
    PendingWrite *next;
};

typedef struct {
    const char *settings, *progress, *replays; // NULL where nothing is stored
} SavePaths;

typedef struct {
    SavePaths paths;
    bool writes_settings;
    Settings settings_before, settings;
    Progress progress; // comes back merged with what was on the disk
    PendingWrite *writes;
    Error settings_error, progress_error, replays_error;
} SaveJob;

// Waits for locks and for the disk. One part that fails does not stop the others.
void save_job_run(SaveJob *job);
