// text.h: text files as editors really save them, made uniform so that no parser has to care.
#pragma once

#include "base/ascii.h"
#include "base/bytes.h"

// Gives terminated UTF-8 with no byte-order mark and a plain "\n" after each line. Takes the
// encodings of assets/formats/charset.h; lines may end in LF, CRLF or CR.
bool text_decode(Arena *arena, const char *file, Bytes bytes, char **out, Error *error);

// The file's size is taken off `*bytes_left`, and one that is larger is refused unread. `limit` is
// the words for that, as "a model may be 160 MB".
bool text_load(Arena *arena, const char *path, size_t *bytes_left, const char *limit, char **out,
               Error *error);
