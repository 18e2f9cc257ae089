#include "assets/formats/image.h"

#include <limits.h>
#include <string.h>

#include <stb_image.h>
#include <stb_image_write.h>

#include "assets/formats/image_chunks.h"
#include "assets/formats/pcx.h"
#include "assets/formats/png.h"
#include "assets/imports/exif.h"
#include "assets/imports/webp.h"
#include "base/vec.h"
#include "os/file.h"

enum { CHANNELS = 4 };

bool image_check_size(const char *file, int width, int height, Error *error) {
    return (width >= 1 && width <= IMAGE_MAX_SIDE && height >= 1 && height <= IMAGE_MAX_SIDE) ||
           FAIL(error, "%s: the picture is %d by %d pixels, and a side may be 1 to %d", file, width,
                height, IMAGE_MAX_SIDE);
}

bool image_is_portable(Bytes bytes) { return image_is_png(bytes) || image_is_jpeg(bytes); }

static Orientation orientation_of(Bytes bytes) {
    return exif_orientation(image_is_portable(bytes) ? image_exif(bytes) : webp_exif(bytes));
}

// Of the pixels as they are stored.
static bool measure_stored(const char *file, Bytes bytes, Image *out, Error *error) {
    int width, height, channels_in_file;
    // The size is checked first, since a small file can promise gigabytes of pixels.
    if (image_is_png(bytes) &&
        !image_check_size(file, (int)(big_endian_u32(bytes.data + 16) & INT_MAX),
                          (int)(big_endian_u32(bytes.data + 20) & INT_MAX), error))
        return false;
    if (bytes.size == 0 || bytes.size > INT_MAX ||
        !(webp_measure(bytes, &width, &height) ||
          stbi_info_from_memory(bytes.data, (int)bytes.size, &width, &height, &channels_in_file)))
        return FAIL(error, "%s: not a readable PNG, JPEG, WebP, GIF, BMP, TGA or PCX picture",
                    file);
    // A BMP that is stored top row first reports a negative height.
    if (height < 0 && height > INT_MIN) height = -height;
    *out = (Image){width, height};
    return image_check_size(file, width, height, error);
}

static Image oriented_size(const Image *stored, Orientation orientation) {
    return orientation.transposes ? (Image){stored->height, stored->width}
                                  : (Image){stored->width, stored->height};
}

bool image_measure(const char *file, Bytes bytes, Image *out, Error *error) {
    if (!measure_stored(file, bytes, out, error)) return false;
    *out = oriented_size(out, orientation_of(bytes));
    return true;
}

bool image_decode_with_stb(Bytes bytes, int width, int height, uint8_t *rgba, Error *cause) {
    int found_width, found_height;
    uint8_t *pixels = stbi_load_from_memory(bytes.data, (int)bytes.size, &found_width,
                                            &found_height, &(int){0}, CHANNELS);
    if (!pixels) {
        const char *reason = stbi_failure_reason();
        return FAIL(cause, "%s", reason && reason[0] ? reason : "cut short");
    }
    bool fits = found_width == width && found_height == height;
    if (fits) memcpy(rgba, pixels, (size_t)width * (size_t)height * CHANNELS);
    stbi_image_free(pixels);
    return fits || FAIL(cause, "its size is unclear");
}

static bool decode_one(Arena *arena, const char *file, Bytes bytes, Image *out, Error *error) {
    Image image = {0};
    if (!measure_stored(file, bytes, &image, error)) return false;
    image.rgba = arena_alloc(arena, (size_t)image.width * (size_t)image.height, CHANNELS);
    Error cause = {0};
    if (!(image_is_png(bytes) ? png_decode
          : webp_measure(bytes, &(int){0}, &(int){0})
              ? webp_decode
              : image_decode_with_stb)(bytes, image.width, image.height, image.rgba, &cause))
        return FAIL(error, "%s: the picture is damaged (%s)", file, cause.message);
    *out = image;
    return true;
}

// JPEG has no alpha, so the site's translucent pictures are a JPEG with a grey picture after it,
// then the JPEG's length and "MASK" (web/pack/pictures.js). Empty for any other file.
static Bytes find_mask(Bytes bytes) {
    enum { TRAILER_BYTES = 8 };
    if (bytes.size < TRAILER_BYTES || !image_is_jpeg(bytes) ||
        memcmp(bytes.data + bytes.size - 4, "MASK", 4) != 0)
        return (Bytes){0};
    size_t end = bytes.size - TRAILER_BYTES;
    size_t start = reader_u32(&(Reader){"", bytes, end, &(Error){0}});
    return start < end ? (Bytes){bytes.data + start, end - start} : (Bytes){0};
}

static bool apply_mask(const char *file, Bytes bytes, const Image *image, Error *error) {
    Arena scratch = {0};
    Image mask;
    bool fits = decode_one(&scratch, file, bytes, &mask, error) &&
                ((mask.width == image->width && mask.height == image->height) ||
                 FAIL(error, "%s: the picture is damaged (its mask is of another size)", file));
    for (size_t i = 0; fits && i < (size_t)mask.width * (size_t)mask.height; i++)
        image->rgba[CHANNELS * i + 3] = mask.rgba[CHANNELS * i];
    arena_free(&scratch);
    return fits;
}

static bool decode_oriented(Arena *arena, const char *file, Bytes bytes, Orientation orientation,
                            Image *out, Error *error) {
    Arena scratch = {0};
    Image stored = {0};
    bool decoded = decode_one(&scratch, file, bytes, &stored, error);
    if (decoded) {
        *out = oriented_size(&stored, orientation);
        out->rgba = arena_alloc(arena, (size_t)out->width * (size_t)out->height, CHANNELS);
    }
    const uint8_t *pixel = stored.rgba;
    for (int row = 0; row < stored.height; row++) {
        for (int column = 0; column < stored.width; column++, pixel += CHANNELS) {
            int x = orientation.mirrors_x ? stored.width - 1 - column : column;
            int y = orientation.mirrors_y ? stored.height - 1 - row : row;
            int at = orientation.transposes ? x * out->width + y : y * out->width + x;
            memcpy(out->rgba + CHANNELS * (size_t)at, pixel, CHANNELS);
        }
    }
    arena_free(&scratch);
    return decoded;
}

bool image_decode(Arena *arena, const char *file, Bytes bytes, Image *out, Error *error) {
    if (pcx_recognise(bytes)) return pcx_decode(arena, file, bytes, out, error);
    Orientation orientation = orientation_of(bytes);
    if (orientation.mirrors_x || orientation.mirrors_y || orientation.transposes)
        return decode_oriented(arena, file, bytes, orientation, out, error);
    Bytes mask = find_mask(bytes);
    return decode_one(arena, file, bytes, out, error) &&
           (mask.size == 0 || apply_mask(file, mask, out, error));
}

bool image_load(Arena *arena, const char *path, Image *out, Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    bool loaded =
        file_read(&scratch, path, &bytes, error) && image_decode(arena, path, bytes, out, error);
    arena_free(&scratch);
    return loaded;
}

void image_crop_to_middle(Image *image, int width, int height) {
    size_t left = (size_t)(image->width - width) / 2, top = (size_t)(image->height - height) / 2;
    for (size_t y = 0; y < (size_t)height; y++)
        memmove(image->rgba + CHANNELS * y * (size_t)width,
                image->rgba + CHANNELS * ((top + y) * (size_t)image->width + left),
                CHANNELS * (size_t)width);
    image->width = width;
    image->height = height;
}

// Of the pixels from (left, top) up to, but not including, (right, bottom).
static void average(const Image *image, int left, int top, int right, int bottom, uint8_t *out) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum = 0;
        for (int y = top; y < bottom; y++)
            for (int x = left; x < right; x++)
                sum += image->rgba[CHANNELS * (y * image->width + x) + channel];
        out[channel] = (uint8_t)(sum / max_int((right - left) * (bottom - top), 1));
    }
}

Image image_repeated(Arena *arena, const Image *image, int times, int most_px) {
    int width = min_int(image->width, most_px), height = min_int(image->height, most_px);
    Image sheet = {times * width, times * height};
    sheet.rgba = arena_alloc(arena, (size_t)sheet.width * (size_t)sheet.height, CHANNELS);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint8_t pixel[CHANNELS];
            average(image, x * image->width / width, y * image->height / height,
                    (x + 1) * image->width / width, (y + 1) * image->height / height, pixel);
            for (int copy = 0; copy < times * times; copy++) {
                int at = (y + copy / times * height) * sheet.width + x + copy % times * width;
                memcpy(sheet.rgba + CHANNELS * (size_t)at, pixel, CHANNELS);
            }
        }
    }
    return sheet;
}

// The picture repeats.
static float height_at(const uint8_t *heights, const Image *image, int x, int y) {
    x = (x + image->width) % image->width;
    y = (y + image->height) % image->height;
    return heights[y * image->width + x] / 255.0f;
}

void image_heights_to_normals(Image *image) {
    const float relief = 0.01f; // from black to white, as a share of the picture's width
    size_t count = (size_t)image->width * (size_t)image->height;
    for (const uint8_t *pixel = image->rgba; pixel < image->rgba + CHANNELS * count;
         pixel += CHANNELS)
        if (pixel[0] != pixel[1] || pixel[1] != pixel[2]) return;
    Arena scratch = {0};
    uint8_t *heights = arena_alloc(&scratch, count, 1), *pixel = image->rgba;
    for (size_t i = 0; i < count; i++) heights[i] = image->rgba[CHANNELS * i];
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, pixel += CHANNELS) {
            Vec3 normal = vec3_normalize(
                (Vec3){height_at(heights, image, x - 1, y) - height_at(heights, image, x + 1, y),
                       height_at(heights, image, x, y + 1) - height_at(heights, image, x, y - 1),
                       2 / (relief * (float)image->width)});
            pixel[0] = (uint8_t)(128 + 127 * normal.x);
            pixel[1] = (uint8_t)(128 + 127 * normal.y);
            pixel[2] = (uint8_t)(128 + 127 * normal.z);
        }
    }
    arena_free(&scratch);
}

bool image_save_png(const char *path, const Image *image, Error *error) {
    Arena scratch = {0};
    Writer png = {.arena = &scratch};
    bool saved = stbi_write_png_to_func(writer_put_for_stb, &png, image->width, image->height,
                                        CHANNELS, image->rgba, image->width * CHANNELS)
                     ? file_write(path, writer_bytes(&png), error)
                     : FAIL(error, "%s: not enough memory to compress the picture", path);
    arena_free(&scratch);
    return saved;
}
