// texture.h: pixels that the view owns and the renderer mirrors. The renderer keeps one copy for
// each id, and uploads again when the revision has changed; the view never calls it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/bytes.h"

enum { FLIP_BOOK_SIDE = 4 }; // frames across and down

typedef enum {
    TEXTURE_RGBA8,    // four bytes a pixel; for the overlay, with alpha multiplied in
    TEXTURE_COVERAGE, // one byte a pixel: white, with that opacity (glyphs)
    TEXTURE_FLOAT4,   // four floats a pixel (terrain)
} TextureFormat;

// What is done to a file's pixels after decoding.
typedef enum { DECODE_AS_IS, DECODE_MULTIPLY_ALPHA, DECODE_HEIGHTS_TO_NORMALS } Decoding;

typedef struct {
    uint32_t id;       // from assets_new_id
    uint32_t revision; // raise it after changing the pixels
    // The rows changed by the latest revision alone; a count of 0 means all of them.
    int changed_first_row, changed_row_count;
    const bool *changed_rows; // if given, one for each row: which among those
    int width, height;
    TextureFormat format;
    bool repeats, mipmapped;
    void *pixels; // top row first; NULL for a picture that is kept as its file
    const char *path;
    Bytes file;
    Decoding decoding;
    bool is_one_frame; // the file is one frame, and the pixels are a flip-book of its copies
    int file_width, file_height; // of such a frame
    int crop_width, crop_height; // the middle of it, which is all that is shown
} Texture;

// The pixels, decoded into `scratch` if need be. Only the renderer needs them, and only once, so a
// file's few bytes are all that is worth keeping. NULL, with a warning, if they are damaged.
const void *texture_pixels(const Texture *texture, Arena *scratch);

// Makes a picture that is kept as its file into a flip-book whose frames are all alike.
void texture_make_flip_book(Texture *texture);

// A copy of such a flip-book that shows as much of the picture's middle as has that shape. It needs
// an id of its own.
Texture texture_cropped(const Texture *texture, float aspect);

size_t texture_pixel_bytes(TextureFormat format);

// Of a TEXTURE_RGBA8 that has pixels.
static inline uint8_t *texture_texel(const Texture *texture, int x, int y) {
    return (uint8_t *)texture->pixels + 4 * ((size_t)y * (size_t)texture->width + (size_t)x);
}

// With a new id and zeroed pixels.
Texture texture_blank(Arena *arena, uint32_t id, int width, int height, TextureFormat format);
