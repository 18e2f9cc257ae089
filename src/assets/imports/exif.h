// exif.h: which way up a photograph is, by libexif. The page has web/substitutes/pictures.c
// instead, since what it is given is upright.
#pragma once

#include "base/bytes.h"

// How EXIF data begins in a JPEG, with the terminating zero. Other formats may leave it out.
#define EXIF_SIGNATURE "Exif\0"

// What turns the stored pixels into the picture: first the mirrors, then the transposition.
typedef struct {
    bool mirrors_x, mirrors_y, transposes;
} Orientation;

// All false for data that is empty, damaged or silent on the matter.
Orientation exif_orientation(Bytes exif);
