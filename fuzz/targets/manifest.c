#include <string.h>

#include "assets/mods/manifest.h"
#include "assets/mods/mods.h"
#include "fuzz.h"

static bool read_text(Arena *arena, Bytes text, Manifest *out, Error *error) {
    const char *file = fuzz_write(arena, MOD_MANIFEST_FILE, text);
    return fuzz_verdict(
        manifest_read(arena, fuzz_search_path(), path_beside(arena, file, "."), out, error), error,
        MOD_MANIFEST_FILE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const FILES[] = {"a.tmx", "b.tmx", "cover.png"};
    Arena arena = {0};
    Error error = {0};
    Manifest manifest, again;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) fuzz_write(&arena, FILES[i], (Bytes){0});
    if (read_text(&arena, (Bytes){data, size}, &manifest, &error)) {
        REQUIRE(manifest_is_campaign(&manifest) && manifest.levels.count == 2);
        REQUIRE(strcmp(manifest.levels.items[0].path, manifest.levels.items[1].path) != 0);
        // A maker's words must come through packing as they were.
        REQUIRE(read_text(&arena, manifest_bytes(&arena, &manifest), &again, &error));
        REQUIRE(strcmp(again.title, manifest.title) == 0);
        REQUIRE(strcmp(again.ending, manifest.ending) == 0);
    }
    arena_free(&arena);
    return 0;
}
