// lock.h: what several games need in order to share a file safely.
#pragma once

#include "base/error.h"

typedef struct {
    int descriptor;
} FileLock;

// Locks PATH.lock, waiting up to two seconds for another process. The system drops the lock of one
// that is killed.
bool file_lock(const char *path, FileLock *out, Error *error);
void file_unlock(FileLock lock);

// Replaces `to` in one step.
bool file_rename(const char *from, const char *to, Error *error);

// A rename is only safe from a power cut once its folder has reached the disk.
void folder_flush(const char *folder);
