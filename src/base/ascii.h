// ascii.h: trimming and comparing text, the same in every locale.
#pragma once

#include <stdbool.h>

// Cuts the white space from both ends, in place.
char *text_trim(char *text);

// These ignore the case of ASCII letters.
bool text_same(const char *a, const char *b);
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);

static inline char text_lower(char c) { return c >= 'A' && c <= 'Z' ? (char)(c + 'a' - 'A') : c; }
