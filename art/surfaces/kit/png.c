#include "surfaces/kit/png.h"

#include <png.h>
#include <stdlib.h>

#include "os/log.h"

void write_png(const char *path, int side_px, int channels, const uint8_t *pixels) {
    static const png_uint_32 FORMAT_BY_CHANNELS[] = {
        [1] = PNG_FORMAT_GRAY, [2] = PNG_FORMAT_GA, [3] = PNG_FORMAT_RGB, [4] = PNG_FORMAT_RGBA};
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)side_px,
                       .height = (png_uint_32)side_px,
                       .format = FORMAT_BY_CHANNELS[channels]};
    if (png_image_write_to_file(&image, path, 0, pixels, 0, NULL)) return;
    warn("%s: cannot be written: %s", path, image.message);
    exit(EXIT_FAILURE);
}
