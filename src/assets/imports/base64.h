// base64.h: binary data that has been written into a text file.
#pragma once

#include "base/bytes.h"

// Passes over white space and padding. Gives the first byte that does not belong, or NULL.
const char *base64_decode(Arena *arena, const char *text, Bytes *out);
