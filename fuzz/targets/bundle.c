#include <string.h>

#include "assets/mods/bundle.h"
#include "fuzz.h"

static void read_bundle(Arena *arena, Bytes bytes) {
    Error error = {0};
    ZipEntries files;
    if (!fuzz_verdict(bundle_read(arena, "a.ovl", bytes, &files, &error), &error, "a.ovl")) return;
    REQUIRE(files.count <= ARCHIVE_MAX_FILES);
    for (uint32_t i = 0; i < files.count; i++) {
        const char *path = arena_format(arena, "/%s", files.items[i].name);
        REQUIRE(!strstr(path, "/.") && !strstr(path, "//") && !strchr(path, '\\'));
        REQUIRE(!path_is_model(path) || strlen(path_extension(path)) == 4);
        REQUIRE(!strstr(path_extension(path), "gl") && !strstr(path_extension(path), "obj"));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    read_bundle(&arena, (Bytes){data, size});
    // No mutation gets past a checksum, so the input is also tried as a name and then a file.
    const uint8_t *line_end = size ? memchr(data, '\n', size < 1000 ? size : 1000) : NULL;
    if (line_end) {
        size_t length = (size_t)(line_end - data);
        ZipEntry entry = {arena_copy_text(&arena, (const char *)data, length),
                          {line_end + 1, size - length - 1}};
        read_bundle(&arena, bundle_write(&arena, &(ZipEntries){&entry, 1, 1}));
    }
    arena_free(&arena);
    return 0;
}
