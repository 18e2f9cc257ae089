#include "replay/format.h"

#include <stdlib.h>

#include <stb_image.h>

// stb_image_write defines this for its PNG writer but leaves it out of its header. It is the only
// deflater that the browser build has too.
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *out_size, int quality);

uint32_t checksum(Bytes bytes) {
    uint32_t sum = 2166136261u;
    for (size_t i = 0; i < bytes.size; i++) sum = (sum ^ bytes.data[i]) * 16777619u;
    return sum;
}

void block_write(Writer *out, Bytes plain) {
    int size = 0;
    uint8_t *packed = stbi_zlib_compress((uint8_t *)plain.data, (int)plain.size, &size, 8);
    if (!packed) abort(); // out of memory, which ends the program in an Arena too
    writer_u32(out, (uint32_t)plain.size);
    writer_u32(out, (uint32_t)size);
    writer_u32(out, checksum((Bytes){packed, (size_t)size}));
    writer_put(out, packed, (size_t)size);
    free(packed);
}

Bytes block_read(Arena *arena, Reader *reader, size_t *budget_bytes, const char *what) {
    uint32_t plain_size = reader_u32(reader);
    uint32_t size = reader_u32(reader);
    uint32_t sum = reader_u32(reader);
    const uint8_t *packed = reader_take(reader, size, 1, what);
    if (!packed) return (Bytes){0};
    if (plain_size > *budget_bytes) {
        reader_fail(reader, "%s claims to unpack to %u bytes, which is too many", what, plain_size);
        return (Bytes){0};
    }
    *budget_bytes -= plain_size;
    char *plain = arena_alloc(arena, plain_size, 1);
    if (checksum((Bytes){packed, size}) != sum ||
        stbi_zlib_decode_buffer(plain, (int)plain_size, (const char *)packed, (int)size) !=
            (int)plain_size) {
        reader_fail(reader, "%s, which ends here, is damaged", what);
        return (Bytes){0};
    }
    return (Bytes){(const uint8_t *)plain, plain_size};
}
