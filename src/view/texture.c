#include "view/texture.h"

uint32_t resource_new_id(void) {
    static uint32_t latest;
    return ++latest;
}

size_t texture_pixel_bytes(TextureFormat format) {
    return format == TEXTURE_COVERAGE ? 1 : format == TEXTURE_RGBA8 ? 4 : 4 * sizeof(float);
}

Texture texture_blank(Arena *arena, int width, int height, TextureFormat format) {
    return (Texture){.id = resource_new_id(),
                     .width = width,
                     .height = height,
                     .format = format,
                     .pixels =
                         arena_alloc(arena, (size_t)width * height, texture_pixel_bytes(format))};
}
