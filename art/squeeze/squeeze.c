// squeeze FROM.png TO: stores a drawing in fewer bytes. TO is a JPEG if its name says so. Otherwise
// it is a PNG with a palette, or a plain copy where a palette would show.
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/log.h"
#include "squeeze/palette.h"
#include "squeeze/png_file.h"

#define MOST_ERROR 2.9f
enum { JPEG_QUALITY = 86 };

static Bytes encode_png(Arena *arena, const Paletted *picture, uint32_t width, uint32_t height) {
    Writer colours = {.arena = arena}, alphas = colours;
    for (uint32_t i = 0; i < picture->colour_count; i++) {
        writer_put(&colours, picture->colours[i], 3);
        writer_put(&alphas, &picture->colours[i][3], 1);
    }
    return png_encode(arena, &(PngDesc){width, height, 1, picture->indices, writer_bytes(&colours),
                                        writer_bytes(&alphas)});
}

static bool squeeze(Arena *arena, const char *from, const char *to, Error *error) {
    Bytes bytes;
    int width, height;
    if (!file_read(arena, from, &bytes, error)) return false;
    uint8_t *rgba = stbi_load_from_memory(bytes.data, (int)bytes.size, &width, &height, NULL, 4);
    if (!rgba) return FAIL(error, "%s: not a picture", from);
    bool written;
    if (strcmp(to + strlen(to) - 4, ".jpg") == 0) {
        written = stbi_write_jpg(to, width, height, 4, rgba, JPEG_QUALITY) ||
                  FAIL(error, "%s: cannot be written", to);
    } else {
        Paletted picture = palette_reduce(arena, rgba, (uint32_t)(width * height));
        Bytes small = encode_png(arena, &picture, (uint32_t)width, (uint32_t)height);
        bool better = picture.error <= MOST_ERROR && small.size < bytes.size;
        written = file_write(to, better ? small : bytes, error);
    }
    stbi_image_free(rgba);
    return written;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Error error = {0};
    bool done = argc == 3 && strlen(argv[2]) > 4 ? squeeze(&arena, argv[1], argv[2], &error)
                                                 : FAIL(&error, "usage: squeeze FROM.png TO");
    if (!done) warn("%s", error.message);
    arena_free(&arena);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
