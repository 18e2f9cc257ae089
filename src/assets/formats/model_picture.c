#include "assets/formats/model_picture.h"

#include <string.h>

#include "os/file.h"

enum { TGA_HEADER_BYTES = 18 };

bool model_picture_read(Arena *arena, const ModelPicture *picture, Bytes *out, Error *error) {
    *out = picture->embedded;
    return out->data || file_read(arena, picture->path, out, error);
}

bool model_picture_decode(Arena *arena, const ModelPicture *picture, Image *out, Error *error) {
    Bytes bytes;
    return model_picture_read(arena, picture, &bytes, error) &&
           image_decode(arena, picture->path, bytes, out, error);
}

static bool decode_small(Arena *arena, const ModelPicture *picture, int64_t *pixels_left,
                         Image *out, Error *error) {
    Arena scratch = {0};
    Image image;
    bool decoded = (*pixels_left > 0 ||
                    FAIL(error, "%s: a model's masks and their pictures may have %d million pixels",
                         picture->path, MODEL_MAX_MEGAPIXELS)) &&
                   model_picture_decode(&scratch, picture, &image, error);
    if (decoded) {
        *pixels_left -= (int64_t)image.width * image.height;
        *out = image_repeated(arena, &image, 1, IMAGE_PORTABLE_SIDE);
    }
    arena_free(&scratch);
    return decoded;
}

static bool has_alpha(const Image *image) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (image->rgba[4 * i + 3] < UINT8_MAX) return true;
    return false;
}

// As a plain TGA file, which unlike a PNG takes no time to make.
static Bytes combine(Arena *arena, const Image *colours, const Image *mask) {
    enum { TRUE_COLOUR = 2, TOP_FIRST_WITH_ALPHA = 0x28 };
    int width = max_int(colours->width, mask->width);
    int height = max_int(colours->height, mask->height);
    const uint8_t header[TGA_HEADER_BYTES] = {[2] = TRUE_COLOUR,      [12] = (uint8_t)width,
                                              (uint8_t)(width >> 8),  (uint8_t)height,
                                              (uint8_t)(height >> 8), 32,
                                              TOP_FIRST_WITH_ALPHA};
    size_t size = sizeof header + 4 * (size_t)width * (size_t)height;
    uint8_t *file = memcpy(arena_alloc(arena, size, 1), header, sizeof header);
    uint8_t *to = file + sizeof header;
    bool by_alpha = has_alpha(mask);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Vec2 uv = {((float)x + 0.5f) / (float)width, ((float)y + 0.5f) / (float)height};
            const uint8_t *colour = image_pixel_at(colours, uv), *cover = image_pixel_at(mask, uv);
            for (int channel = 3; channel-- > 0;) *to++ = colour[channel];
            *to++ = by_alpha ? cover[3] : (uint8_t)((cover[0] + cover[1] + cover[2]) / 3);
        }
    }
    return (Bytes){file, size};
}

const ModelPicture *model_picture_masked(Arena *arena, const ModelPicture *colours,
                                         const ModelPicture *mask, int64_t *pixels_left,
                                         Error *error) {
    Arena scratch = {0};
    Image colour_image = {1, 1, (uint8_t[]){255, 255, 255, 255}}, mask_image;
    ModelPicture *masked = NULL;
    if ((!colours || decode_small(&scratch, colours, pixels_left, &colour_image, error)) &&
        decode_small(&scratch, mask, pixels_left, &mask_image, error)) {
        // A small picture under a large mask, or the reverse, costs what they come to together.
        *pixels_left -= (int64_t)max_int(colour_image.width, mask_image.width) *
                        max_int(colour_image.height, mask_image.height);
        masked = ARENA_NEW(arena, ModelPicture, 1);
        *masked = (ModelPicture){
            arena_format(arena, "%s, over %s", mask->path, colours ? colours->path : "white"),
            combine(arena, &colour_image, &mask_image)};
    }
    arena_free(&scratch);
    return masked;
}
