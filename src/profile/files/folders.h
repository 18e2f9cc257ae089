// folders.h: where a player's own files go.
#pragma once

#include "base/error.h"

// NULL where the system does not say whose game this is.
typedef struct {
    const char *config; // settings
    const char *data;   // progress, replays and mods
    const char *cache;  // what can be made again
} UserFolders;

// By the XDG Base Directory rules. The folders need not exist yet.
UserFolders user_folders(Arena *arena);

// Makes the folder that holds `path`, and those above it.
bool folder_make_for(const char *path, Error *error);
