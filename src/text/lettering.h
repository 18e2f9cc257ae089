// lettering.h: the words on signs and plaques in the world.
#pragma once

#include "text/catalogue.h"
#include "text/font.h"

// Translates `text`, and letters it as large as fits, wrapped and centred with a small margin.
// `coverage` is width x height bytes, top row first: 0 is bare and 255 is paint. All of it is set.
void lettering_draw(const Catalogue *language, Fonts *fonts, const char *text, uint8_t *coverage,
                    int width_px, int height_px);
