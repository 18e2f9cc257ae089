// png.h: saving a square picture.
#pragma once

#include <stdint.h>

// `channels` bytes a pixel, top row first. A file that cannot be written ends the program.
void write_png(const char *path, int side_px, int channels, const uint8_t *pixels);
