#include "assets/formats/image_chunks.h"

#include <string.h>

#include "assets/imports/exif.h"

enum { PNG_SIGNATURE_BYTES = 8, PNG_FIRST_DATA_AT = 33, PNG_CHUNK_HEAD = 8, PNG_CHUNK_FRAME = 12 };
enum { MARKER_BYTES = 2, SEGMENT_HEAD = 4 };
enum { RST0 = 0xD0, RST7 = 0xD7, EOI = 0xD9, SOS = 0xDA, APP0 = 0xE0, APP1 = 0xE1, APP14 = 0xEE };

typedef struct {
    Bytes whole, exif;
    bool is_needed, is_last, is_scan;
} Chunk;

bool image_is_png(Bytes bytes) {
    return bytes.size >= PNG_FIRST_DATA_AT && memcmp(bytes.data, "\x89PNG", 4) == 0;
}

bool image_is_jpeg(Bytes bytes) {
    return bytes.size > MARKER_BYTES && memcmp(bytes.data, "\xFF\xD8\xFF", 3) == 0;
}

static Bytes after(Bytes bytes, size_t count) {
    return (Bytes){bytes.data + count, bytes.size - count};
}

static bool begins_with(Bytes bytes, const char *start, size_t size) {
    return bytes.size >= size && memcmp(bytes.data, start, size) == 0;
}

static bool read_png_chunk(Bytes rest, Chunk *out) {
    if (rest.size < PNG_CHUNK_FRAME) return false;
    size_t size = big_endian_u32(rest.data);
    if (size > rest.size - PNG_CHUNK_FRAME) return false;
    Bytes type = after(rest, 4);
    bool is_critical = type.data[0] <= 'Z';
    *out = (Chunk){.whole = {rest.data, size + PNG_CHUNK_FRAME},
                   .is_needed = is_critical || begins_with(type, "tRNS", 4),
                   .is_last = begins_with(type, "IEND", 4)};
    if (begins_with(type, "eXIf", 4)) out->exif = (Bytes){rest.data + PNG_CHUNK_HEAD, size};
    return true;
}

static bool read_jpeg_segment(Bytes rest, Chunk *out) {
    if (rest.size < MARKER_BYTES) return false;
    uint8_t marker = rest.data[1];
    *out = (Chunk){.whole = {rest.data, 1}};
    if (rest.data[0] != 0xFF || marker == 0xFF) return true; // padding
    if (marker == EOI) {
        *out = (Chunk){.whole = {rest.data, MARKER_BYTES}, .is_needed = true, .is_last = true};
        return true;
    }
    if (rest.size < SEGMENT_HEAD) return false;
    size_t size = MARKER_BYTES + ((size_t)rest.data[2] << 8 | rest.data[3]);
    if (size < SEGMENT_HEAD || size > rest.size) return false;
    Bytes body = after((Bytes){rest.data, size}, SEGMENT_HEAD);
    // JFIF's and Adobe's segments say what the channels mean.
    *out = (Chunk){.whole = {rest.data, size},
                   .is_needed = marker < APP0 || (marker == APP0 && begins_with(body, "JFIF", 4)) ||
                                (marker == APP14 && begins_with(body, "Adobe", 5)),
                   .is_scan = marker == SOS};
    if (marker == APP1 && begins_with(body, EXIF_SIGNATURE, sizeof EXIF_SIGNATURE))
        out->exif = body;
    return true;
}

// The coded pixels that follow a scan's header, up to the next marker that is no part of them.
static size_t scan_bytes(Bytes rest) {
    for (size_t i = 0; i + 1 < rest.size; i++) {
        uint8_t next = rest.data[i + 1];
        if (rest.data[i] == 0xFF && next != 0 && next != 0xFF && (next < RST0 || next > RST7))
            return i;
    }
    return rest.size;
}

static size_t signature_bytes(Bytes bytes) {
    return image_is_png(bytes) ? PNG_SIGNATURE_BYTES : MARKER_BYTES;
}

static bool read_chunk(Bytes bytes, size_t at, Chunk *out) {
    return (image_is_png(bytes) ? read_png_chunk : read_jpeg_segment)(after(bytes, at), out);
}

Bytes image_exif(Bytes bytes) {
    if (!image_is_png(bytes) && !image_is_jpeg(bytes)) return (Bytes){0};
    Chunk chunk = {0};
    size_t at = signature_bytes(bytes);
    while (!chunk.exif.data && !chunk.is_last && !chunk.is_scan && read_chunk(bytes, at, &chunk))
        at += chunk.whole.size;
    return chunk.exif;
}

Bytes image_without_metadata(Arena *arena, Bytes bytes) {
    Writer file = {.arena = arena};
    size_t at = signature_bytes(bytes);
    writer_put(&file, bytes.data, at);
    for (Chunk chunk = {0}; !chunk.is_last && read_chunk(bytes, at, &chunk);
         at += chunk.whole.size) {
        if (chunk.is_scan) chunk.whole.size += scan_bytes(after(bytes, at + chunk.whole.size));
        if (chunk.is_needed) writer_put(&file, chunk.whole.data, chunk.whole.size);
    }
    return writer_bytes(&file);
}
