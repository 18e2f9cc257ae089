#include "support/files.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Arena arena;
static char *folder;

int files_set_up(__attribute__((unused)) void **state) {
    const char *parent = getenv("TMPDIR");
    folder =
        mkdtemp(arena_format(&arena, "%s/overdue-XXXXXX", parent && parent[0] ? parent : P_tmpdir));
    return folder ? 0 : -1;
}

static int remove_entry(const char *path, __attribute__((unused)) const struct stat *status,
                        __attribute__((unused)) int kind,
                        __attribute__((unused)) struct FTW *place) {
    return remove(path);
}

int files_tear_down(__attribute__((unused)) void **state) {
    int result = nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    arena_free(&arena);
    return result;
}

Arena *files_arena(void) { return &arena; }

const char *files_path(const char *name) { return arena_format(&arena, "%s/%s", folder, name); }

// Not file_write, whose flush to the disk would slow the tests that write hundreds.
const char *files_write_bytes(const char *name, Bytes bytes) {
    const char *path = files_path(name);
    remove(path);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *files_write(const char *name, const char *text) {
    return files_write_bytes(name, (Bytes){(const uint8_t *)text, strlen(text)});
}

const char *repeated(const char *text, size_t count) {
    Writer writer = {&arena};
    for (size_t i = 0; i < count; i++) writer_put(&writer, text, strlen(text));
    writer_u8(&writer, 0);
    return (const char *)writer.data;
}

void assert_mentions(const char *message, const char *part) {
    if (!strstr(message, part)) fail_msg("\"%s\" does not mention \"%s\"", message, part);
}
