// export.h: all that a player has earned and chosen, as one ZIP archive. docs/saves.md lists what
// is in it.
#pragma once

#include "assets/formats/ini.h"
#include "assets/mods/zip.h"
#include "profile/progress/progress.h"
#include "profile/settings/settings.h"

#define EXPORT_NAME "overdue-progress.zip"

// `replay_folder` may be NULL. `unsaved` are best runs that have not reached it, by their names.
bool export_write(const char *path, const Progress *progress, const Settings *settings,
                  const char *replay_folder, const ZipEntries *unsaved, Error *error);

typedef struct {
    Ini progress, settings;
    ZipEntries replays; // by their names, which are valid
} Export;

// An archive, a progress.ini, or the single text that release 0.1.0 exported.
bool export_read(Arena *arena, const char *path, Export *out, Error *error);
