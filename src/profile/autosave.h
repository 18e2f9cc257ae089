// autosave.h: keeps the settings and the progress on the disk. It notices by itself what has
// changed, and a frame only ever asks whether a save is due; whoever runs the frames has it done.
// Failing never stops the game: what was earned stays in memory, and is tried again until it fits.
#pragma once

#include "os/thread.h"
#include "profile/save_job.h"

typedef struct {
    const char *english; // what it means to the player
    Error detail;        // the file, the place and the cause; of good news, what goes in its {1}
    bool is_good;
} SaveReport;

enum { AUTOSAVE_MAX_REPORTS = 8 };

typedef struct {
    Arena arena;
    SavePaths paths;
    Settings *settings; // these two are the game's own
    Progress *progress;

    Settings saved, tried;   // as last read or written, and as at the last attempt
    uint32_t tried_revision; // of the progress
    PendingWrite *writes;    // the oldest first
    bool requested, refresh_wanted, settings_damaged;
    bool failing;
    bool tells_progress, tells_settings; // of a failure: only when the job has something new in it
    float since_try_s;

    SaveJob job;
    Thread *thread; // while it has the job
    Arena thread_arena;

    SaveReport reports[AUTOSAVE_MAX_REPORTS];
    int report_count;
} Autosave;

// Reads both files. With a NULL folder, what belongs there is neither read nor saved.
void autosave_open(Autosave *autosave, const char *config_folder, const char *data_folder,
                   Settings *settings, Progress *progress);

// Saves what is left. False if a recording could not be written. Its reports can still be taken.
bool autosave_close(Autosave *autosave, Error *error);

// What has been changed in the settings up to now is for this visit only, and will not be saved.
void autosave_overlook_settings(Autosave *autosave);

// The name and the bytes are copied. A recording replaces one that waits for the same path.
void autosave_write(Autosave *autosave, WriteKind kind, const char *name, Bytes bytes);

// Asks for a save with nothing new in it, to learn what another game has earned.
void autosave_refresh(Autosave *autosave);

// Merges an export's progress and replays. `settings` are changed to what it has of them.
bool autosave_import(Autosave *autosave, const char *path, Settings *settings, Error *error);

// Once a frame; it never waits. True when a save is due.
bool autosave_frame(Autosave *autosave, float elapsed_s, bool slider_is_held);

// One returns at once, and a later frame takes up the outcome. The other waits for the disk.
void autosave_in_background(Autosave *autosave);
void autosave_now(Autosave *autosave);

// False when there is nothing more to tell the player.
bool autosave_next_report(Autosave *autosave, SaveReport *out);

// Where the best run of a record is kept, or NULL when nothing is stored.
const char *autosave_replay_path(const Autosave *autosave, Arena *arena, const Record *record);
