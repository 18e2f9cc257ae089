// webp.h: WebP pictures, by libwebp. Only image.c and its helpers call this. The page has
// web/substitutes/pictures.c instead, which recognises none.
#pragma once

#include "base/bytes.h"

// False for a file of any other kind.
bool webp_measure(Bytes bytes, int *width, int *height);

// As png_decode. An animation gives its first frame.
bool webp_decode(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause);

bool webp_is_lossy(Bytes bytes);

// Empty if it has none.
Bytes webp_exif(Bytes bytes);
