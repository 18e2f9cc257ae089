#include "load/text.h"

#include <string.h>

#include "base/utf8.h"
#include "os/file.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

// With no mark, UTF-16 shows by the zero half of its first character, which is ASCII in every
// format that is read here.
static Encoding guess_encoding(Bytes bytes) {
    if (bytes.size < 2) return UTF8;
    uint8_t first = bytes.data[0], second = bytes.data[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) return UTF16_LITTLE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) return UTF16_BIG;
    return UTF8;
}

static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t ROWS_8_AND_9[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? ROWS_8_AND_9[byte - 0x80] : byte;
}

// A byte that does not begin a well-formed character is taken for Windows-1252.
static uint32_t next_utf8(Bytes bytes, size_t *at) {
    uint32_t code;
    size_t length = utf8_decode(bytes.data + *at, bytes.size - *at, &code);
    *at += length;
    return length ? code : from_windows_1252(bytes.data[(*at)++]);
}

static uint32_t peek_utf16(Bytes bytes, size_t at, Encoding encoding) {
    if (at + 2 > bytes.size) return UTF8_REPLACEMENT;
    uint32_t first = bytes.data[at], second = bytes.data[at + 1];
    return encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Bytes bytes, size_t *at, Encoding encoding) {
    uint32_t high = peek_utf16(bytes, *at, encoding);
    *at += 2;
    if (!is_surrogate(high)) return high;
    uint32_t low = peek_utf16(bytes, *at, encoding);
    if (high >= 0xDC00 || low < 0xDC00 || !is_surrogate(low)) return UTF8_REPLACEMENT;
    *at += 2;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static char *put_utf8(char *to, uint32_t code) {
    static const uint8_t LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    *to++ = (char)(LEAD[more] | code >> (6 * more));
    while (more-- > 0) *to++ = (char)(0x80 | (code >> (6 * more) & 0x3F));
    return to;
}

bool text_decode(Arena *arena, const char *file, Bytes bytes, char **out, Error *error) {
    size_t wide_count = 1; // of bytes that may grow into three
    for (size_t i = 0; i < bytes.size; i++) wide_count += bytes.data[i] >= 0x80;
    Encoding encoding = guess_encoding(bytes);
    size_t room = bytes.size + 2 * wide_count + (encoding == UTF8 ? 0 : bytes.size / 2) + 1;
    char *to = *out = arena_alloc(arena, room, 1);

    int line = 1;
    bool ended = false; // some programs pad the end with zeros, which is no reason to refuse
    for (size_t at = 0, previous = 0; at < bytes.size;) {
        uint32_t code = encoding == UTF8 ? next_utf8(bytes, &at) : next_utf16(bytes, &at, encoding);
        if (code == 0 || code == DOS_END_OF_FILE) {
            ended = true;
        } else if (ended) {
            return FAIL(error, "%s:%d: binary data, where text was expected", file, line);
        } else if (code == '\r' || (code == '\n' && previous != '\r')) {
            *to++ = '\n';
            line++;
        } else if (code != '\n' && code != BYTE_ORDER_MARK) {
            to = put_utf8(to, code);
        }
        previous = code;
    }
    return true;
}

bool text_load(Arena *arena, const char *path, size_t *bytes_left, const char *limit, char **out,
               Error *error) {
    uint64_t size = file_size(path);
    if (size > *bytes_left) return FAIL(error, "%s: too large: %s at most", path, limit);
    *bytes_left -= (size_t)size;
    Arena scratch = {0};
    Bytes bytes;
    bool loaded =
        file_read(&scratch, path, &bytes, error) && text_decode(arena, path, bytes, out, error);
    arena_free(&scratch);
    return loaded;
}
