// image_portable. The page has web/substitutes/pictures.c instead.
#include <string.h>

#include <stb_image_resize.h>
#include <stb_image_write.h>

#include "assets/formats/image.h"
#include "assets/formats/image_chunks.h"
#include "assets/imports/webp.h"
#include "base/vec.h"

enum { CHANNELS = 4, ALPHA = 3, JPEG_QUALITY = 92 };

static size_t size_of(const Image *image) {
    return (size_t)image->width * (size_t)image->height * CHANNELS;
}

static bool is_opaque(const Image *image) {
    for (size_t i = ALPHA; i < size_of(image); i += CHANNELS)
        if (image->rgba[i] != UINT8_MAX) return false;
    return true;
}

static bool page_shows_the_same(Arena *scratch, Bytes bytes, const Image *image) {
    uint8_t *rgba = arena_alloc(scratch, size_of(image), 1);
    return image_decode_with_stb(bytes, image->width, image->height, rgba, &(Error){0}) &&
           memcmp(rgba, image->rgba, size_of(image)) == 0;
}

static bool shrink(Arena *scratch, Image *image) {
    int longest = max_int(image->width, image->height);
    if (longest <= IMAGE_PORTABLE_SIDE) return true;
    Image large = *image;
    image->width = max_int((large.width * IMAGE_PORTABLE_SIDE + longest / 2) / longest, 1);
    image->height = max_int((large.height * IMAGE_PORTABLE_SIDE + longest / 2) / longest, 1);
    image->rgba = arena_alloc(scratch, size_of(image), 1);
    // The values are averaged as they are stored, since this may be a normal map.
    return stbir_resize_uint8_generic(
        large.rgba, large.width, large.height, 0, image->rgba, image->width, image->height, 0,
        CHANNELS, ALPHA, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, NULL);
}

static bool convert(Arena *scratch, Bytes bytes, Image *image, Bytes *out) {
    if (image_is_portable(bytes) && max_int(image->width, image->height) <= IMAGE_PORTABLE_SIDE) {
        *out = image_without_metadata(scratch, bytes);
        if (page_shows_the_same(scratch, *out, image)) return true;
    }
    bool as_jpeg = (image_is_jpeg(bytes) || webp_is_lossy(bytes)) && is_opaque(image);
    Writer file = {.arena = scratch};
    bool written =
        shrink(scratch, image) &&
        (as_jpeg ? stbi_write_jpg_to_func(writer_put_for_stb, &file, image->width, image->height,
                                          CHANNELS, image->rgba, JPEG_QUALITY)
                 : stbi_write_png_to_func(writer_put_for_stb, &file, image->width, image->height,
                                          CHANNELS, image->rgba, 0));
    *out = writer_bytes(&file);
    return written;
}

bool image_portable(Arena *arena, const char *file, Bytes bytes, Bytes *out, Error *error) {
    Arena scratch = {0};
    Image image;
    Bytes converted = {0};
    bool done = image_decode(&scratch, file, bytes, &image, error) &&
                (convert(&scratch, bytes, &image, &converted) ||
                 FAIL(error, "%s: not enough memory to convert the picture", file));
    if (done) *out = (Bytes){arena_copy(arena, converted.data, converted.size, 1), converted.size};
    arena_free(&scratch);
    return done;
}
