// JPEG has no alpha, so the site's translucent pictures are a JPEG with a grey picture after it,
// then the JPEG's length and "MASK" (web/pack/pictures.js). The linker sends stb's callers here.
#include <string.h>

#include <stb_image.h>

#include "base/bytes.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
__typeof__(stbi_load_from_memory) __real_stbi_load_from_memory, __wrap_stbi_load_from_memory;

enum { TRAILER_BYTES = 8, RGBA = 4 };

stbi_uc *__wrap_stbi_load_from_memory(const stbi_uc *bytes, int size, int *width, int *height,
                                      int *channels_in_file, int channels) {
    stbi_uc *pixels =
        __real_stbi_load_from_memory(bytes, size, width, height, channels_in_file, channels);
    if (!pixels || channels != RGBA || size < TRAILER_BYTES ||
        memcmp(bytes + size - 4, "MASK", 4) != 0)
        return pixels;

    uint32_t mask_at, mask_end = (uint32_t)size - TRAILER_BYTES;
    memcpy(&mask_at, bytes + mask_end, sizeof mask_at); // WebAssembly is little-endian
    if (mask_at >= mask_end) return pixels;
    int mask_width, mask_height;
    stbi_uc *mask = __real_stbi_load_from_memory(bytes + mask_at, (int)(mask_end - mask_at),
                                                 &mask_width, &mask_height, NULL, 1);
    if (mask && mask_width == *width && mask_height == *height)
        for (int i = 0; i < mask_width * mask_height; i++) pixels[RGBA * i + 3] = mask[i];
    stbi_image_free(mask);
    return pixels;
}
// NOLINTEND(bugprone-reserved-identifier)
