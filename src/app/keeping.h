// keeping.h: when the settings and the progress are read and saved, and what the player is told
// when that goes wrong. Failing to save never stops the game: what was earned stays in memory, and
// goes into the next save that works.
#pragma once

#include "app/app.h"
#include "app/progress.h"
#include "app/settings.h"

typedef struct {
    const char *settings_path, *progress_path; // NULL when nothing is stored
    Settings saved;                            // as they were when last read or written
    Settings tried;                            // as they were at the last attempt to write them
    float changed_for_s;
    bool progress_unsaved;
    bool stored; // since the last frame
} Keeping;

void keeping_load(App *app);

// What has been changed in the settings up to now is for this visit only, and will not be saved.
void keeping_overlook_changes(App *app);

// Saves the settings once they have changed and a slider is not still moving.
void keeping_frame(App *app, float elapsed_s);

void keeping_save_progress(App *app);

// Saves whatever is still unsaved.
void keeping_flush(App *app);

// Where the best run of a record is kept, or NULL when nothing is stored.
const char *keeping_replay_path(const App *app, Arena *arena, const char *level,
                                Difficulty difficulty);
void keeping_save_best_run(App *app, const char *level);

// Takes the settings, and merges the progress, of a file that app_export made or a progress.ini.
bool keeping_import(App *app, const char *path, Error *error);
