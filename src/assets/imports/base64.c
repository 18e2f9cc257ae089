#include "assets/imports/base64.h"

#include <string.h>

static int digit_value(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

const char *base64_decode(Arena *arena, const char *text, Bytes *out) {
    uint8_t *data = arena_alloc(arena, strlen(text) / 4 + 1, 3);
    *out = (Bytes){data, 0};
    uint32_t bits = 0, bit_count = 0;
    for (const char *at = text; *at; at++) {
        int digit = digit_value(*at);
        if (digit < 0 && !strchr("= \t\r\n", *at)) return at;
        if (digit < 0) continue;
        bits = (bits & 0xFF) << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        data[out->size++] = (uint8_t)(bits >> bit_count);
    }
    return NULL;
}
