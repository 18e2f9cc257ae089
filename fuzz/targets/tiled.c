// The input is a map and, after form feeds, the files "1" and "2", which it may name as its
// tilesets or templates.
#include <string.h>

#include "fuzz.h"
#include "level/import/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const NAMES[] = {"map", "1", "2"};
    Arena arena = {0};
    const char *paths[COUNT_OF(NAMES)];
    for (size_t i = 0, at = 0; i < COUNT_OF(NAMES); i++) {
        const uint8_t *end = at < size ? memchr(data + at, '\f', size - at) : NULL;
        size_t length = end ? (size_t)(end - data) - at : size - at;
        paths[i] = fuzz_write(&arena, NAMES[i], (Bytes){data + at, length});
        at += length + (end != NULL);
    }
    TiledMap map;
    Level level;
    Error error = {0};
    bool loaded = tiled_load(&arena, fuzz_search_path(), paths[0], &map, &error) &&
                  level_import(&arena, &map, &level, &(Warnings){0}, &error);
    // The file at fault may be the game's own tileset, named as a template.
    if (fuzz_verdict(loaded, &error, "/")) fuzz_play(&level);
    arena_free(&arena);
    return 0;
}
