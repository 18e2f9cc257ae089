#include "assets/formats/charset.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "base/ascii.h"

// Below this ICU has seen no sign of Unicode: it gives any bytes 10 as UTF-16, and ASCII 15.
enum { LEAST_CONFIDENCE = 25 };

// ICU tells the older character sets apart by their words, of which a model or a map has too few:
// one accent passes for Polish, or for UTF-16. So only what it says of Unicode counts.
static UConverter *open_converter(Bytes bytes, UErrorCode *status) {
    UCharsetDetector *detector = ucsdet_open(status);
    ucsdet_setText(detector, (const char *)bytes.data, (int32_t)bytes.size, status);
    UErrorCode detected = *status;
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &detected);
    const char *name = "windows-1252";
    while (count-- > 0) // the best is first
        if (text_starts_with(ucsdet_getName(matches[count], &detected), "UTF-") &&
            ucsdet_getConfidence(matches[count], &detected) >= LEAST_CONFIDENCE)
            name = ucsdet_getName(matches[count], &detected);
    UConverter *converter = ucnv_open(name, status);
    ucsdet_close(detector);
    return converter;
}

// The detector would take longer over a model than parsing it does, with nothing to find.
static bool is_ascii(Bytes bytes) {
    uint8_t bits = 0;
    for (size_t i = 0; i < bytes.size; i++) bits |= bytes.data[i] | (uint8_t)(bytes.data[i] - 1);
    return bits < 0x80;
}

char *charset_to_utf8(Arena *arena, Bytes bytes, size_t *length) {
    if (bytes.size > INT32_MAX / 4) return NULL;
    if (!bytes.data) bytes.data = (const uint8_t *)"";
    *length = bytes.size;
    if (is_ascii(bytes)) return arena_copy_text(arena, (const char *)bytes.data, bytes.size);
    UErrorCode status = U_ZERO_ERROR;
    UConverter *converter = open_converter(bytes, &status);
    char *text = NULL;
    // Text seldom grows. When it does, the first try says by how much.
    for (int32_t room = -1, needed = (int32_t)bytes.size; converter && needed > room;) {
        room = needed;
        status = U_ZERO_ERROR;
        text = arena_alloc(arena, (size_t)room + 1, 1);
        needed = ucnv_toAlgorithmic(UCNV_UTF8, converter, text, room + 1, (const char *)bytes.data,
                                    (int32_t)bytes.size, &status);
        *length = (size_t)needed;
    }
    ucnv_close(converter);
    return U_SUCCESS(status) ? text : NULL;
}
