// png_file.h: writes a PNG with zlib, which packs it a third smaller than stb does.
#pragma once

#include "base/bytes.h"

typedef struct {
    uint32_t width, height, channels;
    const uint8_t *pixels;
    Bytes colours, alphas; // of a palette, if the one channel is a place in it
} PngDesc;

Bytes png_encode(Arena *arena, const PngDesc *desc);
