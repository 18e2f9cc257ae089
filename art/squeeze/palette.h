// palette.h: reduces a picture to 256 colours, transparent ones included.
#pragma once

#include "base/arena.h"

enum { PALETTE_COLOURS = 256 };

typedef struct {
    uint32_t colour_count;
    uint8_t colours[PALETTE_COLOURS][4];
    uint8_t *indices; // one a pixel
    float error;      // root mean square, in steps of 255, over the pixels that show
} Paletted;

Paletted palette_reduce(Arena *arena, const uint8_t *rgba, uint32_t pixel_count);
