#include "assets/mods/zip.h"

#include <string.h>

#include <stb_image.h>

enum { LOCAL_MAGIC = 0x04034B50, CENTRAL_MAGIC = 0x02014B50, END_MAGIC = 0x06054B50 };
enum { END_BYTES = 22, LOCAL_LENGTHS_AT = 26, STORED = 0, DEFLATED = 8 };
enum { VERSION = 20, FIRST_OF_JANUARY_1980 = 0x21 };

static uint32_t crc32_of(Bytes bytes) {
    uint32_t table[256], crc = UINT32_MAX;
    for (uint32_t i = 0; i < COUNT_OF(table); i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++) table[i] = table[i] >> 1 ^ (table[i] & 1) * 0xEDB88320u;
    }
    for (size_t i = 0; i < bytes.size; i++) crc = crc >> 8 ^ table[(crc ^ bytes.data[i]) & 0xFF];
    return ~crc;
}

bool zip_recognise(Bytes bytes) { return bytes_start_with(bytes, ZIP_MAGIC); }

static Bytes written_bytes(const ZipEntry *entry) {
    return entry->deflated.size ? entry->deflated : entry->bytes;
}

// What an entry's two headers have in common.
static void write_description(Writer *out, const ZipEntry *entry, uint32_t crc) {
    const uint16_t head[] = {VERSION, 0, entry->deflated.size ? DEFLATED : STORED, 0,
                             FIRST_OF_JANUARY_1980};
    for (size_t i = 0; i < COUNT_OF(head); i++) writer_u16(out, head[i]);
    writer_u32(out, crc);
    writer_u32(out, (uint32_t)written_bytes(entry).size);
    writer_u32(out, (uint32_t)entry->bytes.size);
    writer_u16(out, (uint16_t)strlen(entry->name));
    writer_u16(out, 0); // no extra field
}

Bytes zip_write(Arena *arena, const ZipEntries *entries) {
    Writer out = {arena}, directory = {arena};
    for (uint32_t i = 0; i < entries->count; i++) {
        const ZipEntry *entry = &entries->items[i];
        uint32_t crc = crc32_of(entry->bytes);
        writer_u32(&directory, CENTRAL_MAGIC);
        writer_u16(&directory, VERSION);
        write_description(&directory, entry, crc);
        writer_put(&directory, (uint8_t[10]){0}, 10); // no comment, disk or attributes
        writer_u32(&directory, (uint32_t)out.size);
        writer_put(&directory, entry->name, strlen(entry->name));

        writer_u32(&out, LOCAL_MAGIC);
        write_description(&out, entry, crc);
        writer_put(&out, entry->name, strlen(entry->name));
        writer_put(&out, written_bytes(entry).data, written_bytes(entry).size);
    }
    uint32_t directory_at = (uint32_t)out.size;
    writer_put(&out, directory.data, directory.size);
    writer_u32(&out, END_MAGIC);
    writer_u32(&out, 0); // on the one disk
    writer_u16(&out, (uint16_t)entries->count);
    writer_u16(&out, (uint16_t)entries->count);
    writer_u32(&out, (uint32_t)directory.size);
    writer_u32(&out, directory_at);
    writer_u16(&out, 0); // no comment
    return writer_bytes(&out);
}

// Leaves the reader at the directory, and gives the number of its entries.
static uint32_t find_directory(Reader *reader) {
    // The archive's comment may follow its last record.
    for (size_t end = reader->bytes.size; end >= END_BYTES; end--) {
        reader->at = end - END_BYTES;
        if (reader_u32(reader) != END_MAGIC) continue;
        reader_take(reader, 6, 1, "the directory");
        uint32_t count = reader_u16(reader);
        reader_u32(reader);
        reader_seek(reader, reader_u32(reader), "the directory");
        return count;
    }
    reader->at = reader->bytes.size;
    reader_fail(reader, "the archive is cut short");
    return 0;
}

static Bytes read_packed(Reader reader, uint32_t header_at, uint32_t size, const char *name) {
    reader_seek(&reader, header_at, name);
    reader_take(&reader, LOCAL_LENGTHS_AT, 1, name);
    size_t name_bytes = reader_u16(&reader);
    reader_take(&reader, name_bytes + reader_u16(&reader), 1, name);
    return (Bytes){reader_take(&reader, size, 1, name), size};
}

static ZipEntry read_entry(Arena *arena, Reader *reader, size_t limit_bytes, size_t *total_bytes) {
    if (reader_u32(reader) != CENTRAL_MAGIC) reader_fail(reader, "the directory is damaged");
    reader_take(reader, 6, 1, "the directory");
    uint32_t method = reader_u16(reader);
    reader_u32(reader); // the time
    uint32_t crc = reader_u32(reader);
    uint32_t packed_size = reader_u32(reader);
    uint32_t size = reader_u32(reader);
    size_t name_bytes = reader_u16(reader);
    size_t extra_bytes = reader_u16(reader);
    extra_bytes += reader_u16(reader);
    reader_take(reader, 8, 1, "the directory");
    uint32_t header_at = reader_u32(reader);
    const char *name = (const char *)reader_take(reader, name_bytes + extra_bytes, 1, "a name");
    if (!reader_ok(reader)) return (ZipEntry){0};

    ZipEntry entry = {arena_copy_text(arena, name, name_bytes)};
    entry.bytes = read_packed(*reader, header_at, packed_size, entry.name);
    size_t cost_bytes = size > packed_size ? size : packed_size;
    if (cost_bytes > limit_bytes - *total_bytes)
        error_set(reader->error, "%s: %.80s is too large: the limit for all its files is %zu MB",
                  reader->file, entry.name, limit_bytes >> 20);
    if (!reader_ok(reader)) return entry;
    *total_bytes += cost_bytes;
    if (method == DEFLATED) {
        // stb reads ahead, and takes the end of its input for damage. The directory follows.
        size_t room = (size_t)(reader->bytes.data + reader->bytes.size - entry.bytes.data);
        size_t input_bytes = packed_size + 4u < room ? packed_size + 4u : room;
        char *plain = arena_alloc(arena, size, 1);
        int got = stbi_zlib_decode_noheader_buffer(plain, (int)size, (const char *)entry.bytes.data,
                                                   (int)input_bytes);
        entry.bytes = (Bytes){(const uint8_t *)plain, got > 0 ? (size_t)got : 0};
    } else if (method != STORED) {
        reader_fail(reader, "%s is packed in a way other than Deflate", entry.name);
    }
    if (entry.bytes.size != size || crc32_of(entry.bytes) != crc)
        reader_fail(reader, "%s is damaged", entry.name);
    return entry;
}

bool zip_read(Arena *arena, const char *file, Bytes bytes, size_t budget_bytes, ZipEntries *out,
              Error *error) {
    Reader reader = {file, bytes, 0, error};
    *out = (ZipEntries){0};
    size_t total_bytes = 0;
    for (uint32_t left = find_directory(&reader); left > 0 && reader_ok(&reader); left--) {
        ZipEntry entry = read_entry(arena, &reader, budget_bytes, &total_bytes);
        *ARRAY_PUSH(arena, out) = entry;
    }
    return reader_ok(&reader);
}
