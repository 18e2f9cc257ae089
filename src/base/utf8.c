#include "base/utf8.h"

#include <string.h>

static bool is_continuation(uint8_t byte) { return (byte & 0xC0) == 0x80; }

size_t utf8_decode(const uint8_t *bytes, size_t size, uint32_t *code) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000}; // anything less is overlong
    *code = bytes[0];
    if (bytes[0] < 0x80) return 1;
    size_t more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || more >= size) return 0;
    *code &= 0x3Fu >> more;
    for (size_t i = 1; i <= more; i++) {
        if (!is_continuation(bytes[i])) return 0;
        *code = *code << 6 | (bytes[i] & 0x3Fu);
    }
    return *code < SMALLEST[more] || *code > 0x10FFFF || is_surrogate(*code) ? 0 : more + 1;
}

uint32_t utf8_next(const char **cursor) {
    if (**cursor == '\0') return 0;
    uint32_t code;
    size_t length = utf8_decode((const uint8_t *)*cursor, UTF8_MAX_BYTES, &code);
    *cursor += length ? length : 1;
    return length ? code : UTF8_REPLACEMENT;
}

size_t utf8_prefix_bytes(const char *text, size_t max_bytes) {
    size_t length = strnlen(text, max_bytes);
    while (length > 0 && is_continuation((uint8_t)text[length])) length--;
    return length;
}
