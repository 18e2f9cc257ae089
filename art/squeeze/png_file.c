#include "squeeze/png_file.h"

#include <zlib.h>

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

// A colour is stored as its difference from the one on its left; a place in a palette as it is.
static Bytes filtered_rows(Arena *arena, const PngDesc *desc) {
    size_t row_bytes = (size_t)desc->width * desc->channels, size = desc->height * (1 + row_bytes);
    uint8_t *rows = arena_alloc(arena, size, 1), *to = rows;
    bool subtracts = desc->colours.size == 0;
    for (size_t y = 0; y < desc->height; y++) {
        const uint8_t *row = desc->pixels + y * row_bytes;
        *to++ = subtracts;
        for (size_t i = 0; i < row_bytes; i++)
            *to++ = (uint8_t)(row[i] -
                              (subtracts && i >= desc->channels ? row[i - desc->channels] : 0));
    }
    return (Bytes){rows, size};
}

Bytes png_encode(Arena *arena, const PngDesc *desc) {
    static const uint8_t TYPE_BY_CHANNELS[] = {[1] = 0, [2] = 4, [3] = 2, [4] = 6}, PALETTED = 3;
    bool paletted = desc->colours.size > 0;
    Writer file = {.arena = arena}, header = file;
    put_big_endian(&header, desc->width);
    put_big_endian(&header, desc->height);
    // Eight bits a channel, and no options.
    writer_put(&header, (uint8_t[5]){8, paletted ? PALETTED : TYPE_BY_CHANNELS[desc->channels]}, 5);
    Bytes rows = filtered_rows(arena, desc);
    uLongf size = compressBound(rows.size);
    uint8_t *deflated = arena_alloc(arena, size, 1);
    compress2(deflated, &size, rows.data, rows.size, 7);

    writer_put(&file, "\x89PNG\r\n\x1a\n", 8);
    put_chunk(&file, "IHDR", writer_bytes(&header));
    if (paletted) put_chunk(&file, "PLTE", desc->colours);
    if (paletted) put_chunk(&file, "tRNS", desc->alphas);
    put_chunk(&file, "IDAT", (Bytes){deflated, size});
    put_chunk(&file, "IEND", (Bytes){0});
    return writer_bytes(&file);
}
