#include "load/image.h"

#include <limits.h>
#include <string.h>

#include <stb_image.h>
#include <stb_image_write.h>

#include "base/file.h"

enum { CHANNELS = 4 };

bool image_decode(Arena *arena, const char *file, Bytes bytes, Image *out, Error *error) {
    int width, height, channels_in_file;
    // The size is checked first, since a small file can promise gigabytes of pixels.
    if (bytes.size == 0 || bytes.size > INT_MAX ||
        !stbi_info_from_memory(bytes.data, (int)bytes.size, &width, &height, &channels_in_file))
        return FAIL(error, "%s: not a readable PNG, JPEG, GIF, BMP or TGA picture", file);
    // A BMP that is stored top row first reports a negative height.
    if (width < 1 || width > IMAGE_MAX_SIDE || height == 0 || height < -IMAGE_MAX_SIDE ||
        height > IMAGE_MAX_SIDE)
        return FAIL(error, "%s: the picture is %d by %d pixels, and a side may be 1 to %d", file,
                    width, height, IMAGE_MAX_SIDE);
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
