// utf8.h: text is UTF-8 everywhere, and some of it comes from players' files.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_MAX_BYTES = 4 };

static inline bool is_surrogate(uint32_t code) { return code >= 0xD800 && code < 0xE000; }

// Gives the length of the character that `bytes` starts with, or 0 when it is not well formed. It
// reads at most `size` bytes, which is at least 1, and never reads past a zero.
size_t utf8_decode(const uint8_t *bytes, size_t size, uint32_t *code);

// Reads one character of a terminated text and steps over it; at the end it gives 0 and stays.
// Each byte that is not part of a well-formed character reads as UTF8_REPLACEMENT.
uint32_t utf8_next(const char **cursor);

// The most bytes of `text`, up to `max_bytes`, that do not end inside a character.
size_t utf8_prefix_bytes(const char *text, size_t max_bytes);
