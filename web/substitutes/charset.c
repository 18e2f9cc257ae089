// Stands in for assets/formats/charset.c, which needs ICU. The page reads the game's own text,
// which is UTF-8, and exports, which an editor may have saved again as UTF-16.
#include "assets/formats/charset.h"

#include <emscripten.h>

// A TextDecoder must be told its encoding, which a byte-order mark names.
// clang-format off
EM_JS(size_t, decode_in_browser, (const uint8_t *data, size_t size, char *out, size_t room), {
    const bytes = HEAPU8.subarray(data, data + size);
    const label = {'255,254': 'utf-16le', '254,255': 'utf-16be'}[bytes.subarray(0, 2)];
    const text = new TextDecoder(label).decode(bytes);
    return new TextEncoder().encodeInto(text, HEAPU8.subarray(out, out + room)).written;
})
// clang-format on

char *charset_to_utf8(Arena *arena, Bytes bytes, size_t *length) {
    enum { MOST_GROWTH = 3 }; // from a stray byte to U+FFFD
    char *text = arena_alloc(arena, bytes.size + 1, MOST_GROWTH);
    *length = decode_in_browser(bytes.data, bytes.size, text, MOST_GROWTH * bytes.size);
    return text;
}
