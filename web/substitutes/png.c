// Stands in for assets/formats/png.c, which needs libpng. stb_image unpacks all of a file's data,
// as far as stb.c lets it.
#include "assets/formats/png.h"

#include "assets/formats/image.h"

bool png_decode(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause) {
    return image_decode_with_stb(bytes, width, height, rgba, cause);
}
