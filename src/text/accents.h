// accents.h: macOS and some editors write "é" as an "e" and then a mark. The fonts draw it well
// only as the one character, so the two are joined as a text is read.
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool is_combining_mark(uint32_t code) { return code >= 0x300 && code < 0x370; }

// Like utf8_next, but also takes the marks that make one character with the letter.
uint32_t accented_next(const char **cursor);
