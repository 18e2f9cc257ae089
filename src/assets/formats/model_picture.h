// model_picture.h: a model's pictures, whether they are files or are embedded in it.
#pragma once

#include "assets/formats/image.h"
#include "assets/formats/model.h"

// The bytes of its file. Those of an embedded picture are not copied.
bool model_picture_read(Arena *arena, const ModelPicture *picture, Bytes *out, Error *error);

bool model_picture_decode(Arena *arena, const ModelPicture *picture, Image *out, Error *error);

// An embedded picture with the colours of one, or white for NULL, and the opacity of another: its
// alpha or, where that is all solid, its grey. What is decoded is taken off `*pixels_left`. NULL
// with an error.
const ModelPicture *model_picture_masked(Arena *arena, const ModelPicture *colours,
                                         const ModelPicture *mask, int64_t *pixels_left,
                                         Error *error);

// The nearest pixel of a picture that repeats.
static inline const uint8_t *image_pixel_at(const Image *image, Vec2 uv) {
    int x = min_int((int)((uv.x - floorf(uv.x)) * (float)image->width), image->width - 1);
    int y = min_int((int)((uv.y - floorf(uv.y)) * (float)image->height), image->height - 1);
    return image->rgba + 4 * ((size_t)y * (size_t)image->width + (size_t)x);
}
