#include "assets/formats/pcx.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Image image;
    if (fuzz_verdict(pcx_decode(&arena, "a.pcx", (Bytes){data, size}, &image, &error), &error,
                     "a.pcx")) {
        REQUIRE(image.width >= 1 && image.width <= IMAGE_MAX_SIDE);
        REQUIRE(image.height >= 1 && image.height <= IMAGE_MAX_SIDE);
        // Two bytes are the most that a run takes, and hold at most 63 bytes of eight pixels.
        REQUIRE((size_t)image.width * (size_t)image.height <= size * 63 * 8 / 2);
    }
    arena_free(&arena);
    return 0;
}
