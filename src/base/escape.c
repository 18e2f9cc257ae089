#include "base/escape.h"

#include <stdio.h>

#include "base/bytes.h"
#include "base/utf8.h"

static bool is_control(uint32_t code) {
    static const struct {
        uint32_t first, last;
    } RANGES[] = {{0, 0x1F},        {0x7F, 0x9F},     {0x061C, 0x061C},
                  {0x200E, 0x200F}, {0x2028, 0x202E}, {0x2066, 0x2069}};
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        if (code >= RANGES[i].first && code <= RANGES[i].last) return true;
    return false;
}

static const char *escape(Arena *arena, const char *text, bool for_json) {
    Writer out = {.arena = arena};
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        uint32_t code;
        size_t length = utf8_decode(at, UTF8_MAX_BYTES, &code);
        char spelt[16];
        int spelt_length = 0;
        if (length == 0 && !for_json)
            spelt_length = snprintf(spelt, sizeof spelt, "\\x%02x", *at);
        else if (length == 0 || is_control(code))
            spelt_length =
                snprintf(spelt, sizeof spelt, "\\u%04x", length ? code : UTF8_REPLACEMENT);
        else if (for_json && (code == '"' || code == '\\'))
            spelt_length = snprintf(spelt, sizeof spelt, "\\%c", *at);
        if (spelt_length > 0)
            writer_put(&out, spelt, (size_t)spelt_length);
        else
            writer_put(&out, at, length);
        at += length ? length : 1;
    }
    writer_u8(&out, 0);
    return (const char *)out.data;
}

const char *escape_for_terminal(Arena *arena, const char *text) {
    return escape(arena, text, false);
}

const char *escape_for_json(Arena *arena, const char *text) {
    return arena_format(arena, "\"%s\"", escape(arena, text, true));
}
