#include "view/ui/utf8.h"

#include <stdbool.h>
#include <string.h>

static bool is_continuation(uint8_t byte) { return (byte & 0xC0) == 0x80; }

uint32_t utf8_next(const char **cursor) {
    const uint8_t *bytes = (const uint8_t *)*cursor;
    if (bytes[0] == 0) return 0;
    ++*cursor;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return UTF8_REPLACEMENT;

    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    uint32_t code = bytes[0] & (0x3Fu >> more);
    for (int i = 1; i <= more; i++) {
        if (!is_continuation(bytes[i])) return UTF8_REPLACEMENT;
        code = code << 6 | (bytes[i] & 0x3Fu);
    }
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < SMALLEST[more] || code > 0x10FFFF || surrogate) return UTF8_REPLACEMENT;
    *cursor += more;
    return code;
}

size_t utf8_prefix_bytes(const char *text, size_t max_bytes) {
    size_t length = strnlen(text, max_bytes);
    while (length > 0 && is_continuation((uint8_t)text[length])) length--;
    return length;
}
