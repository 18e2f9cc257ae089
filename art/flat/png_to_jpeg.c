// png_to_jpeg FROM.png TO.jpg
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdbool.h>
#include <stdlib.h>

#include "os/log.h"

enum { CHANNELS = 4, QUALITY = 86 };

int main(int argc, char **argv) {
    if (argc != 3) {
        log_line("usage: png_to_jpeg FROM.png TO.jpg");
        return EXIT_FAILURE;
    }
    int width, height;
    stbi_uc *rgba = stbi_load(argv[1], &width, &height, NULL, CHANNELS);
    bool written = rgba && stbi_write_jpg(argv[2], width, height, CHANNELS, rgba, QUALITY);
    if (!written)
        log_line(rgba ? "%s: cannot be written" : "%s: not a picture", argv[rgba ? 2 : 1]);
    stbi_image_free(rgba);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
