// image_chunks.h: what a PNG or JPEG file holds beside its pixels. Neither walk checks the file,
// which is its decoder's job: they stop where it stops making sense.
#pragma once

#include "base/bytes.h"

bool image_is_png(Bytes bytes);
bool image_is_jpeg(Bytes bytes);

// Empty if it has none, or is of another format.
Bytes image_exif(Bytes bytes);

// A PNG or JPEG file with only what its pixels need.
Bytes image_without_metadata(Arena *arena, Bytes bytes);
