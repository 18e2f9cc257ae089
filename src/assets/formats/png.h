// png.h: the pixels of a PNG file, by libpng. The page has web/substitutes/png.c instead.
#pragma once

#include "base/bytes.h"

// Fills `rgba`, which has room for the size that the file's header gives. However much the file
// would expand to, no more is unpacked than that. A failure gives only the cause.
bool png_decode(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause);
