#include "load/image.h"

#include <limits.h>
#include <string.h>

#include <stb_image.h>
#include <stb_image_write.h>

#include "base/vec.h"
#include "load/pcx.h"
#include "os/file.h"

enum { CHANNELS = 4, PNG_FIRST_DATA_AT = 33 };

bool image_check_size(const char *file, int width, int height, Error *error) {
    return (width >= 1 && width <= IMAGE_MAX_SIDE && height >= 1 && height <= IMAGE_MAX_SIDE) ||
           FAIL(error, "%s: the picture is %d by %d pixels, and a side may be 1 to %d", file, width,
                height, IMAGE_MAX_SIDE);
}

static uint32_t big_endian(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static bool is_png(Bytes bytes) {
    return bytes.size >= PNG_FIRST_DATA_AT && memcmp(bytes.data, "\x89PNG", 4) == 0;
}

// stb_image unpacks all of a PNG's data, however little of it the pixels need. So a file that could
// expand to a gigabyte is first unpacked into no more room than its header calls for.
static bool png_overflows(Bytes bytes, size_t pixel_count) {
    enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, DEPTH_AT = 24, SMALL_BYTES = 1 << 19 };
    if (bytes.size < SMALL_BYTES) return false;
    Arena scratch = {0};
    Writer packed = {&scratch, arena_alloc(&scratch, bytes.size, 1), .capacity = bytes.size};
    for (size_t at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= bytes.size;) {
        size_t length = big_endian(bytes.data + at);
        if (length > bytes.size - at - CHUNK_FRAME_BYTES) break;
        if (memcmp(bytes.data + at + 4, "IDAT", 4) == 0)
            writer_put(&packed, bytes.data + at + 8, length);
        at += CHUNK_FRAME_BYTES + length;
    }
    size_t room = pixel_count * CHANNELS * (bytes.data[DEPTH_AT] == 16 ? 2 : 1) + SMALL_BYTES;
    bool overflows = stbi_zlib_decode_buffer(arena_alloc(&scratch, room, 1), (int)room,
                                             (const char *)packed.data, (int)packed.size) < 0;
    arena_free(&scratch);
    return overflows;
}

bool image_measure(const char *file, Bytes bytes, Image *out, Error *error) {
    int width, height, channels_in_file;
    // The size is checked first, since a small file can promise gigabytes of pixels.
    if (is_png(bytes) && !image_check_size(file, (int)(big_endian(bytes.data + 16) & INT_MAX),
                                           (int)(big_endian(bytes.data + 20) & INT_MAX), error))
        return false;
    if (bytes.size == 0 || bytes.size > INT_MAX ||
        !stbi_info_from_memory(bytes.data, (int)bytes.size, &width, &height, &channels_in_file))
        return FAIL(error, "%s: not a readable PNG, JPEG, GIF, BMP, TGA or PCX picture", file);
    // A BMP that is stored top row first reports a negative height.
    if (height < 0 && height > INT_MIN) height = -height;
    *out = (Image){width, height};
    return image_check_size(file, width, height, error);
}

bool image_decode(Arena *arena, const char *file, Bytes bytes, Image *out, Error *error) {
    if (pcx_recognise(bytes)) return pcx_decode(arena, file, bytes, out, error);
    Image size = {0};
    if (!image_measure(file, bytes, &size, error)) return false;
    int width = size.width, height = size.height, channels_in_file;
    if (is_png(bytes) && png_overflows(bytes, (size_t)width * (size_t)height))
        return FAIL(error,
                    "%s: the picture is damaged (its data does not unpack to %d by %d pixels)",
                    file, width, height);
    uint8_t *pixels = stbi_load_from_memory(bytes.data, (int)bytes.size, &width, &height,
                                            &channels_in_file, CHANNELS);
    if (!pixels) {
        const char *cause = stbi_failure_reason();
        return FAIL(error, "%s: the picture is damaged (%s)", file,
                    cause && cause[0] ? cause : "cut short");
    }
    size_t pixel_count = (size_t)width * (size_t)height;
    *out = (Image){width, height, arena_alloc(arena, pixel_count, CHANNELS)};
    memcpy(out->rgba, pixels, pixel_count * CHANNELS);
    stbi_image_free(pixels);
    return true;
}

bool image_load(Arena *arena, const char *path, Image *out, Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    bool loaded =
        file_read(&scratch, path, &bytes, error) && image_decode(arena, path, bytes, out, error);
    arena_free(&scratch);
    return loaded;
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

static void append_to_writer(void *writer, void *data, int size) {
    writer_put(writer, data, (size_t)size);
}

bool image_save_png(const char *path, const Image *image, Error *error) {
    Arena scratch = {0};
    Writer png = {.arena = &scratch};
    bool saved = stbi_write_png_to_func(append_to_writer, &png, image->width, image->height,
                                        CHANNELS, image->rgba, image->width * CHANNELS)
                     ? file_write(path, writer_bytes(&png), error)
                     : FAIL(error, "%s: not enough memory to compress the picture", path);
    arena_free(&scratch);
    return saved;
}
