// image.h: pictures, recognised by their content and not their name. A photograph comes
// out the way up that its EXIF data says.
#pragma once

#include "base/bytes.h"

enum { IMAGE_MAX_SIDE = 8192, IMAGE_PORTABLE_SIDE = 2048 };

typedef struct {
    int width, height;
    uint8_t *rgba; // top row first; sRGB, and alpha not multiplied in
} Image;

// Fails on a side of nothing, or of more than the limit.
bool image_check_size(const char *file, int width, int height, Error *error);

// `file` names the bytes in messages.
bool image_decode(Arena *arena, const char *file, Bytes bytes, Image *out, Error *error);
// The size alone, from the file's header; damage further on goes unnoticed.
bool image_measure(const char *file, Bytes bytes, Image *out, Error *error);
bool image_load(Arena *arena, const char *path, Image *out, Error *error);

// Whether it begins as a PNG or JPEG file does, which are all that the page reads.
bool image_is_portable(Bytes bytes);

// Proves that the picture decodes, and gives a file that the page shows the same: upright, within
// IMAGE_PORTABLE_SIDE, and with no metadata. It is encoded again only if it must be, and then as
// JPEG only if it was lossy and is opaque. Always fails in the page.
bool image_portable(Arena *arena, const char *file, Bytes bytes, Bytes *out, Error *error);

// As png_decode, for any kind that stb_image knows, and with no limit on what it unpacks.
bool image_decode_with_stb(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause);

// The size must be no more than the picture's.
void image_crop_to_middle(Image *image, int width, int height);

// A picture that holds `times` by `times` copies of this one, each shrunk to `most_px` a side at
// most.
Image image_repeated(Arena *arena, const Image *image, int times, int most_px);

// If every pixel is grey, takes white as high and makes the picture a normal map.
void image_heights_to_normals(Image *image);

bool image_save_png(const char *path, const Image *image, Error *error);
