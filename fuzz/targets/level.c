#include "fuzz.h"
#include "level/pack.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Level level, again;
    Reader reader = {"a.ovl", {data, size}, .error = &error};
    if (fuzz_verdict(level_unpack(&arena, &reader, &level), &error, "a.ovl")) {
        // Every replay packs its level, so whatever is read must be fit to write and read again.
        Writer packed = {&arena};
        level_pack(&level, &packed);
        reader = (Reader){"b.ovl", writer_bytes(&packed), .error = &error};
        REQUIRE(level_unpack(&arena, &reader, &again));
        fuzz_play(&level);
    }
    arena_free(&arena);
    return 0;
}
