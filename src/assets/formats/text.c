#include "assets/formats/text.h"

#include <string.h>

#include "assets/formats/charset.h"
#include "os/file.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
enum { DOS_END_OF_FILE = 0x1A };

bool text_decode(Arena *arena, const char *file, Bytes bytes, char **out, Error *error) {
    size_t length;
    char *text = charset_to_utf8(arena, bytes, &length), *to = text;
    if (!text) return FAIL(error, "%s: its text could not be converted to UTF-8", file);
    // Some programs pad the end, which is no reason to refuse.
    while (length > 0 && (text[length - 1] == '\0' || text[length - 1] == DOS_END_OF_FILE))
        length--;

    int line = 1;
    for (const char *at = text; at < text + length; at++) {
        if (*at == '\0' || *at == DOS_END_OF_FILE)
            return FAIL(error, "%s:%d: binary data, where text was expected", file, line);
        if (*at == '\r' || *at == '\n') {
            at += at[0] == '\r' && at[1] == '\n';
            *to++ = '\n';
            line++;
        } else if (*at == BYTE_ORDER_MARK[0] && text_starts_with(at, BYTE_ORDER_MARK)) {
            at += strlen(BYTE_ORDER_MARK) - 1; // anywhere, as files may have been joined
        } else {
            *to++ = *at;
        }
    }
    *to = '\0';
    *out = text;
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
