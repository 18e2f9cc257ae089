#include "os/stderr.h"

#include <fcntl.h>
#include <unistd.h>

MutedStderr stderr_mute(void) {
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) return (MutedStderr){0};
    int original = dup(STDERR_FILENO);
    if (original >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    return (MutedStderr){original >= 0, original};
}

void stderr_restore(MutedStderr muted) {
    if (!muted.muted) return;
    dup2(muted.original, STDERR_FILENO);
    close(muted.original);
}
