// utf8.h: text is UTF-8 everywhere, and some of it comes from players' files.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD };

// Reads one character of a terminated text and steps over it; at the end it gives 0 and stays.
// Each byte that is not part of a well-formed character reads as UTF8_REPLACEMENT.
uint32_t utf8_next(const char **cursor);

// The most bytes of `text`, up to `max_bytes`, that do not end inside a character.
size_t utf8_prefix_bytes(const char *text, size_t max_bytes);
