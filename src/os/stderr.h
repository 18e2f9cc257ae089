// stderr.h: silences standard error for the whole process, around a call into a library that writes
// there and cannot be told not to.
#pragma once

#include <stdbool.h>

// Zeroed, there is nothing to restore.
typedef struct {
    bool muted;
    int original;
} MutedStderr;

MutedStderr stderr_mute(void);
void stderr_restore(MutedStderr muted);
