#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Md2 model;
    if (fuzz_verdict(md2_decode(&arena, "a.md2", (Bytes){data, size}, &model, &error), &error,
                     "a.md2"))
        fuzz_morph_frames(&model);
    arena_free(&arena);
    return 0;
}
