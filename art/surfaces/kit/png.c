#include "surfaces/kit/png.h"

#include <stb_image_write.h>
#include <stdlib.h>

#include "base/error.h"

void write_png(const char *path, int side_px, int channels, const uint8_t *pixels) {
    // Trying every filter on every row takes longer than painting the picture.
    stbi_write_force_png_filter = 1;
    stbi_write_png_compression_level = 5;
    if (stbi_write_png(path, side_px, side_px, channels, pixels, 0)) return;
    warn("%s: cannot be written", path);
    exit(EXIT_FAILURE);
}
