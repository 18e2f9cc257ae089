#include "base/bytes.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void reader_fail(Reader *reader, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(reader->error, "%s: byte %zu: %s", reader->file, reader->at, cause);
}

const uint8_t *reader_take(Reader *reader, size_t count, size_t item_bytes, const char *what) {
    if (!reader_ok(reader)) return NULL;
    // Divide: count * item_bytes could wrap.
    if (item_bytes == 0 || count > (reader->bytes.size - reader->at) / item_bytes) {
        reader_fail(reader, "the file ends inside %s", what);
        return NULL;
    }
    const uint8_t *start = reader->bytes.data + reader->at;
    reader->at += count * item_bytes;
    return start;
}

bool reader_seek(Reader *reader, size_t offset, const char *what) {
    if (offset > reader->bytes.size)
        reader_fail(reader, "%s would start at byte %zu, past the end of the file", what, offset);
    if (reader_ok(reader)) reader->at = offset;
    return reader_ok(reader);
}

static uint64_t read_unsigned(Reader *reader, size_t size) {
    const uint8_t *bytes = reader_take(reader, 1, size, "a number");
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

uint8_t reader_u8(Reader *reader) { return (uint8_t)read_unsigned(reader, 1); }
uint16_t reader_u16(Reader *reader) { return (uint16_t)read_unsigned(reader, 2); }
uint32_t reader_u32(Reader *reader) { return (uint32_t)read_unsigned(reader, 4); }
uint64_t reader_u64(Reader *reader) { return read_unsigned(reader, 8); }

float reader_f32(Reader *reader) {
    uint32_t bits = reader_u32(reader);
    float value;
    memcpy(&value, &bits, sizeof value);
    if (isfinite(value)) return value;
    reader_fail(reader, "a number is infinite or undefined");
    return 0;
}

uint32_t reader_version(Reader *reader, const char *what, uint32_t oldest, uint32_t newest) {
    uint32_t version = reader_u32(reader);
    if (version == 0) reader_fail(reader, "this %s has no format version", what);
    if (version < oldest)
        reader_fail(reader, "this %s is in format %u, which no release has written", what, version);
    if (version > newest)
        reader_fail(reader,
                    "this %s is in format %u, which needs a newer release; this one reads up to "
                    "format %u",
                    what, version, newest);
    return version;
}

void writer_put(Writer *writer, const void *data, size_t size) {
    if (size == 0) return;
    if (writer->size + size > writer->capacity) {
        writer->capacity = 2 * (writer->size + size);
        uint8_t *larger = arena_alloc(writer->arena, writer->capacity, 1);
        if (writer->size > 0) memcpy(larger, writer->data, writer->size);
        writer->data = larger;
    }
    memcpy(writer->data + writer->size, data, size);
    writer->size += size;
}

static void write_unsigned(Writer *writer, uint64_t value, size_t size) {
    uint8_t bytes[8];
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> (8 * i));
    writer_put(writer, bytes, size);
}

void writer_u8(Writer *writer, uint8_t value) { write_unsigned(writer, value, 1); }
void writer_u16(Writer *writer, uint16_t value) { write_unsigned(writer, value, 2); }
void writer_u32(Writer *writer, uint32_t value) { write_unsigned(writer, value, 4); }
void writer_u64(Writer *writer, uint64_t value) { write_unsigned(writer, value, 8); }

void writer_f32(Writer *writer, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    writer_u32(writer, bits);
}

Bytes bytes_of_text(const char *text) { return (Bytes){(const uint8_t *)text, strlen(text)}; }

void writer_put_for_stb(void *writer, void *data, int size) {
    writer_put(writer, data, (size_t)size);
}

bool bytes_start_with(Bytes bytes, const char *start) {
    return bytes.size >= strlen(start) && memcmp(bytes.data, start, strlen(start)) == 0;
}

uint64_t bytes_hash(uint64_t hash, Bytes bytes) {
    for (size_t i = 0; i < bytes.size; i++) hash = (hash ^ bytes.data[i]) * 0x100000001B3u;
    return hash;
}
