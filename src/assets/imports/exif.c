#include "assets/imports/exif.h"

#include <string.h>

#include <libexif/exif-data.h>

static const Orientation ORIENTATIONS[] = {
    [2] = {true, false, false}, [3] = {true, true, false}, [4] = {false, true, false},
    [5] = {false, false, true}, [6] = {false, true, true}, [7] = {true, true, true},
    [8] = {true, false, true},
};

Orientation exif_orientation(Bytes exif) {
    if (exif.size < sizeof EXIF_SIGNATURE) return (Orientation){0};
    Arena scratch = {0};
    Writer block = {.arena = &scratch};
    if (memcmp(exif.data, EXIF_SIGNATURE, sizeof EXIF_SIGNATURE) != 0)
        writer_put(&block, EXIF_SIGNATURE, sizeof EXIF_SIGNATURE);
    // libexif reads no further than a JPEG segment could reach.
    writer_put(&block, exif.data, exif.size < UINT16_MAX ? exif.size : UINT16_MAX);
    ExifData *data = exif_data_new_from_data(block.data, (unsigned)block.size);
    const ExifEntry *entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    size_t number = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)
                        ? exif_get_short(entry->data, exif_data_get_byte_order(data))
                        : 0;
    exif_data_unref(data);
    arena_free(&scratch);
    return ORIENTATIONS[number < COUNT_OF(ORIENTATIONS) ? number : 0];
}
