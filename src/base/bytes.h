// bytes.h: reading and writing binary data, little-endian and field by field. A Reader checks
// bounds in one place: after the first failure every read gives zero, so a parser may read a whole
// record and test once.
#pragma once

#include "base/error.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

// Without its terminator.
Bytes bytes_of_text(const char *text);

bool bytes_start_with(Bytes bytes, const char *start);

// FNV-1a, which goes on from the hash of what came before. Records are named by it.
#define BYTES_HASH_START 0xCBF29CE484222325u
uint64_t bytes_hash(uint64_t hash, Bytes bytes);

static inline uint32_t big_endian_u32(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

typedef struct {
    const char *file; // for messages
    Bytes bytes;
    size_t at;
    Error *error;
} Reader;

static inline bool reader_ok(const Reader *reader) { return !error_is_set(reader->error); }

// Records "FILE: byte N: CAUSE".
PRINTF_LIKE(2) void reader_fail(Reader *reader, const char *format, ...);

// The next `count` items, or NULL with an error that says the file ends inside `what`.
const uint8_t *reader_take(Reader *reader, size_t count, size_t item_bytes, const char *what);
bool reader_seek(Reader *reader, size_t offset, const char *what);
uint8_t reader_u8(Reader *reader);
uint16_t reader_u16(Reader *reader);
uint32_t reader_u32(Reader *reader);
uint64_t reader_u64(Reader *reader);
float reader_f32(Reader *reader); // fails on infinity and NaN

// The version of a file's format, which must be in a range. `what` is the kind of file, as
// "replay".
uint32_t reader_version(Reader *reader, const char *what, uint32_t oldest, uint32_t newest);

typedef struct {
    Arena *arena;
    uint8_t *data;
    size_t size, capacity;
} Writer;

void writer_put(Writer *writer, const void *data, size_t size);
void writer_u8(Writer *writer, uint8_t value);
void writer_u16(Writer *writer, uint16_t value);
void writer_u32(Writer *writer, uint32_t value);
void writer_u64(Writer *writer, uint64_t value);
void writer_f32(Writer *writer, float value);

// writer_put, in the shape of stb_image_write's callback.
void writer_put_for_stb(void *writer, void *data, int size);

static inline Bytes writer_bytes(const Writer *writer) {
    return (Bytes){writer->data, writer->size};
}
