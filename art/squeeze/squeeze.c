// squeeze FROM.png TO: stores a drawing in fewer bytes. TO is a JPEG if its name says so. Otherwise
// it is a PNG with a palette, or a plain copy where a palette would show.
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/file.h"
#include "squeeze/palette.h"

#define MOST_ERROR 2.9f
#define MOST_ERROR_WITH_FEW 2.1f
enum { FEW_COLOURS = 48, JPEG_QUALITY = 86 };

static void put_big_endian(Writer *file, uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8)
        writer_put(file, &(uint8_t){value >> shift & 255}, 1);
}

static void put_chunk(Writer *file, const char name[4], Bytes bytes) {
    put_big_endian(file, (uint32_t)bytes.size);
    writer_put(file, name, 4);
    uLong sum = crc32(0, (const Bytef *)name, 4);
    if (bytes.size > 0) {
        writer_put(file, bytes.data, bytes.size);
        sum = crc32(sum, bytes.data, (uInt)bytes.size);
    }
    put_big_endian(file, (uint32_t)sum);
}

static Bytes encode_png(Arena *arena, const Paletted *picture, uint32_t width, uint32_t height) {
    Writer file = {.arena = arena}, header = file, colours = file, alphas = file, rows = file;
    put_big_endian(&header, width);
    put_big_endian(&header, height);
    writer_put(&header, "\x08\x03\0\0", 5); // eight bits, paletted, and no options
    for (uint32_t i = 0; i < picture->colour_count; i++) {
        writer_put(&colours, picture->colours[i], 3);
        writer_put(&alphas, &picture->colours[i][3], 1);
    }
    for (size_t y = 0; y < height; y++) {
        writer_put(&rows, "", 1); // no filter
        writer_put(&rows, picture->indices + y * width, width);
    }
    Bytes plain = writer_bytes(&rows);
    uLongf size = compressBound(plain.size);
    uint8_t *deflated = arena_alloc(arena, size, 1);
    compress2(deflated, &size, plain.data, plain.size, 7);

    writer_put(&file, "\x89PNG\r\n\x1a\n", 8);
    put_chunk(&file, "IHDR", writer_bytes(&header));
    put_chunk(&file, "PLTE", writer_bytes(&colours));
    put_chunk(&file, "tRNS", writer_bytes(&alphas));
    put_chunk(&file, "IDAT", (Bytes){deflated, size});
    put_chunk(&file, "IEND", (Bytes){0});
    return writer_bytes(&file);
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
        // Grain takes many bytes, and few colours.
        uint32_t area = (uint32_t)(width * height);
        Paletted picture = palette_reduce(arena, rgba, area, FEW_COLOURS);
        if (picture.error > MOST_ERROR_WITH_FEW)
            picture = palette_reduce(arena, rgba, area, PALETTE_COLOURS);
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
