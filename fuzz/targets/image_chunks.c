#include "assets/formats/image_chunks.h"
#include "assets/formats/image.h"
#include "assets/imports/exif.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes bytes = {data, size}, exif = image_exif(bytes);
    REQUIRE(exif.size == 0 || (exif.data > data && exif.data + exif.size <= data + size));
    exif_orientation(exif);
    if (!image_is_portable(bytes)) return 0;
    Arena arena = {0};
    Bytes bare = image_without_metadata(&arena, bytes);
    REQUIRE(bare.size <= size && image_exif(bare).size == 0);
    arena_free(&arena);
    return 0;
}
