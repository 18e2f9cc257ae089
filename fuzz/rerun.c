// Stands in for libFuzzer under any compiler: gives each file that is named to the target, once.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "os/file.h"

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        Arena arena = {0};
        Bytes bytes;
        puts(argv[i]);
        fflush(stdout);
        REQUIRE(file_read(&arena, argv[i], &bytes, &(Error){0}));
        // With no spare byte after it, so that reading one too many is caught.
        uint8_t *exact = arena_alloc(&arena, bytes.size, 1);
        memcpy(exact, bytes.data, bytes.size);
        LLVMFuzzerTestOneInput(exact, bytes.size);
        arena_free(&arena);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
