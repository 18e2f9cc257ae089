// Stands in for the pictures' part of assets/imports, which needs libwebp and libexif. What the
// page is given has been through image_portable.
#include "assets/formats/image.h"
#include "assets/imports/exif.h"
#include "assets/imports/webp.h"

bool webp_measure(Bytes bytes, int *width, int *height) {
    (void)bytes;
    *width = *height = 0;
    return false;
}

bool webp_decode(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause) {
    return image_decode_with_stb(bytes, width, height, rgba, cause);
}

Bytes webp_exif(Bytes bytes) { return (Bytes){bytes.data, 0}; }

Orientation exif_orientation(Bytes exif) {
    (void)exif;
    return (Orientation){0};
}

bool image_portable(Arena *arena, const char *file, Bytes bytes, Bytes *out, Error *error) {
    (void)arena, (void)bytes, (void)out;
    return FAIL(error, "%s: a browser cannot convert pictures", file);
}
