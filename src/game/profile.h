// profile.h: the player's settings and progress, kept on the disk, and what they are told of that.
#pragma once

#include "profile/autosave.h"
#include "ui/notice.h"

// It must not move once it is open.
typedef struct {
    Settings settings;
    Progress progress;
    Autosave autosave;
    uint32_t revision_seen;     // of the progress, by profile_has_news
    Settings imported_settings; // while the player is asked about them
} Profile;

void profile_open(Profile *profile, const char *config_folder, const char *data_folder);

// As autosave_close. Failures go to the terminal.
bool profile_close(Profile *profile, Error *error);

// Passes on what the autosave has to say. `names_folders` is false where they would mean nothing.
void profile_tell(Profile *profile, Notices *notices, bool names_folders);

// Whether the progress has changed since the last call.
bool profile_has_news(Profile *profile);

// Merges an export, and leaves the settings that it has in `imported_settings`.
bool profile_import(Profile *profile, const char *path, Error *error);
