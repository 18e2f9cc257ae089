#include "scene/texture.h"

#include "assets/formats/image.h"
#include "base/vec.h"
#include "os/log.h"

enum { MOST_FRAME_PX = 512 };

size_t texture_pixel_bytes(TextureFormat format) {
    return format == TEXTURE_COVERAGE ? 1 : format == TEXTURE_RGBA8 ? 4 : 4 * sizeof(float);
}

Texture texture_blank(Arena *arena, uint32_t id, int width, int height, TextureFormat format) {
    return (Texture){.id = id,
                     .width = width,
                     .height = height,
                     .format = format,
                     .pixels =
                         arena_alloc(arena, (size_t)width * height, texture_pixel_bytes(format))};
}

static void show_middle(Texture *texture, int width, int height) {
    texture->crop_width = clamp_int(width, 1, texture->file_width);
    texture->crop_height = clamp_int(height, 1, texture->file_height);
    texture->width = FLIP_BOOK_SIDE * min_int(texture->crop_width, MOST_FRAME_PX);
    texture->height = FLIP_BOOK_SIDE * min_int(texture->crop_height, MOST_FRAME_PX);
}

void texture_make_flip_book(Texture *texture) {
    texture->is_one_frame = true;
    texture->file_width = texture->width;
    texture->file_height = texture->height;
    show_middle(texture, texture->width, texture->height);
}

Texture texture_cropped(const Texture *texture, float aspect) {
    Texture cropped = *texture;
    show_middle(&cropped, (int)lroundf((float)texture->file_height * aspect),
                (int)lroundf((float)texture->file_width / aspect));
    return cropped;
}

static void multiply_alpha_in(Image *image) {
    uint8_t *pixel = image->rgba;
    for (int i = 0; i < image->width * image->height; i++, pixel += 4)
        for (int channel = 0; channel < 3 && pixel[3] < 255; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
}

const void *texture_pixels(const Texture *texture, Arena *scratch) {
    Image image;
    Error error = {0};
    if (texture->pixels || !texture->path) return texture->pixels;
    if (!image_decode(scratch, texture->path, texture->file, &image, &error)) {
        warn("%s", error.message);
        return NULL;
    }
    if (texture->is_one_frame) {
        image_crop_to_middle(&image, texture->crop_width, texture->crop_height);
        image = image_repeated(scratch, &image, FLIP_BOOK_SIDE, MOST_FRAME_PX);
    }
    if (texture->decoding == DECODE_MULTIPLY_ALPHA) multiply_alpha_in(&image);
    if (texture->decoding == DECODE_HEIGHTS_TO_NORMALS) image_heights_to_normals(&image);
    return image.rgba;
}
