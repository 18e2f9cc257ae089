#include "os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 400, LOCK_WAIT_NS = 5 * 1000 * 1000 };

bool file_lock(const char *path, FileLock *out, Error *error) {
    char name[PATH_MAX + 8];
    snprintf(name, sizeof name, "%s.lock", path);
    out->descriptor = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (out->descriptor < 0) return FAIL(error, "%s: cannot write: %s", path, strerror(errno));
    for (int try = 0; try < LOCK_TRIES; try++) {
        struct flock all = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        // Where the file system has no locks, renaming still keeps the file whole.
        if (fcntl(out->descriptor, F_SETLK, &all) == 0 || (errno != EAGAIN && errno != EACCES))
            return true;
        nanosleep(&(struct timespec){.tv_nsec = LOCK_WAIT_NS}, NULL);
    }
    file_unlock(*out);
    return FAIL(error, "%s: another copy of the game is holding it", path);
}

void file_unlock(FileLock lock) { close(lock.descriptor); }

bool file_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || FAIL(error, "%s: cannot write: %s", to, strerror(errno));
}

void folder_flush(const char *folder) {
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}
