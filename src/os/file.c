#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool file_name_is_taken(const char *path) { return lstat(path, &(struct stat){0}) == 0; }

bool file_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool file_read(Arena *arena, const char *path, Bytes *out, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) return FAIL(error, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode)) return FAIL(error, "%s: not an ordinary file", path);
    if (status.st_size > FILE_MAX_BYTES)
        return FAIL(error, "%s: larger than the limit of %d MB", path, FILE_MAX_BYTES >> 20);
    FILE *file = fopen(path, "rb");
    if (!file) return FAIL(error, "%s: %s", path, strerror(errno));
    uint8_t *data = arena_alloc(arena, (size_t)status.st_size + 1, 1);
    size_t size = fread(data, 1, (size_t)status.st_size, file);
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause) return FAIL(error, "%s: %s", path, strerror(cause));
    *out = (Bytes){data, size};
    return true;
}

bool file_starts_with(const char *path, const char *magic) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    while (*magic && fgetc(file) == (uint8_t)*magic) magic++;
    fclose(file);
    return *magic == '\0';
}

// Gives errno, or 0 once the bytes are on the disk.
static int write_and_flush(const char *path, Bytes bytes) {
    FILE *file = fopen(path, "wb");
    if (!file) return errno;
    bool written = bytes.size == 0 || fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    // Devices and pipes refuse to be synced with EINVAL, and have nothing to lose.
    bool flushed = written && fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
    int cause = flushed ? 0 : errno;
    if (fclose(file) != 0 && !cause) cause = errno;
    return cause;
}

bool file_write(const char *path, Bytes bytes, Error *error) {
    struct stat status;
    int cause;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        cause = write_and_flush(path, bytes); // renaming would replace /dev/null or a pipe
    } else {
        char temporary[PATH_MAX + 32];
        snprintf(temporary, sizeof temporary, "%s.%ld.tmp", path, (long)getpid());
        cause = write_and_flush(temporary, bytes);
        if (!cause && rename(temporary, path) != 0) cause = errno;
        if (cause) remove(temporary);
    }
    return cause == 0 || FAIL(error, "%s: cannot write: %s", path, strerror(cause));
}

bool file_remove(const char *path) { return remove(path) == 0; }

uint64_t file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    const uint64_t fields[] = {(uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec,
                               (uint64_t)status.st_size, (uint64_t)status.st_ino};
    uint64_t stamp = 1;
    for (size_t i = 0; i < COUNT_OF(fields); i++) stamp = stamp * 0x100000001B3u + fields[i];
    return stamp;
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int is_shown(const struct dirent *entry) { return entry->d_name[0] != '.'; }

static int in_byte_order(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

Paths folder_list(Arena *arena, const char *folder) {
    Paths paths = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_shown, in_byte_order);
    for (int i = 0; i < count; i++) {
        *ARRAY_PUSH(arena, &paths) = arena_format(arena, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
    return paths;
}

bool folder_make(const char *path, unsigned mode, Error *error) {
    char above[PATH_MAX];
    for (size_t length = 0; path[length];) {
        length += 1 + strcspn(path + length + 1, "/");
        snprintf(above, sizeof above, "%.*s", (int)length, path);
        if (!file_exists(above) && mkdir(above, mode) != 0 && errno != EEXIST)
            return FAIL(error, "%s: cannot make the folder: %s", above, strerror(errno));
    }
    return true;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path) {
    enum { MOST_OPEN_FOLDERS = 32 };
    nftw(path, remove_one, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *path_absolute(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? arena_copy_text(arena, resolved, strlen(resolved)) : path;
}
