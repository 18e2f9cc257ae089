#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    fuzz_model(&arena, fuzz_write(&arena, "a.gltf", (Bytes){data, size}));
    arena_free(&arena);
    return 0;
}
