// charset.h: from the bytes of a text file to UTF-8. ICU does it on the desktop, and the browser in
// the page (web/substitutes/charset.c). Any thread may call it.
#pragma once

#include "base/bytes.h"

// Takes UTF-8, UTF-16 and, on the desktop, Windows-1252. What is malformed becomes U+FFFD, and a
// byte-order mark may be left in. `*length` does not count the zero that follows. NULL if the
// library fails.
char *charset_to_utf8(Arena *arena, Bytes bytes, size_t *length);
