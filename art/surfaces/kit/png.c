#include "surfaces/kit/png.h"

#include <stdlib.h>

#include "os/file.h"
#include "os/log.h"
#include "squeeze/png_file.h"

void write_png(const char *path, int side_px, int channels, const uint8_t *pixels) {
    Arena arena = {0};
    Error error = {0};
    PngDesc desc = {(uint32_t)side_px, (uint32_t)side_px, (uint32_t)channels, pixels};
    bool written = file_write(path, png_encode(&arena, &desc), &error);
    arena_free(&arena);
    if (written) return;
    warn("%s", error.message);
    exit(EXIT_FAILURE);
}
