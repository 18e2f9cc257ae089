#include "os/environment.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

const char *environment_get(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0] ? value : NULL;
}

const char *program_path(Arena *arena) {
    char path[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    return arena_copy_text(arena, path, length < 0 ? 0 : (size_t)length);
}

long process_id(void) { return (long)getpid(); }

uint64_t memory_resident_bytes(void) {
    char line[128] = "", *after_size;
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file) return 0;
    bool read = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    if (!read || strtoull(line, &after_size, 10) == 0) return 0;
    return strtoull(after_size, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE);
}

uint64_t memory_peak_bytes(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (uint64_t)usage.ru_maxrss * 1024 : 0;
}
