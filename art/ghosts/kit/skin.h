// skin.h: gives each part a rectangle of one picture and has its painter fill it. Soft shadow is
// painted wherever parts come close, since the game lights a ghost only from within.
#pragma once

#include "ghosts/kit/figure.h"

enum { SKIN_SIDE_PX = 1024 }; // as it is laid out and painted; the file is half as wide

typedef struct {
    int16_t x_px, y_px;
} SkinPoint;

// Writes an RGBA PNG, and gives the place of each of the figure's skin points in it.
// Ends the program if the parts do not fit.
SkinPoint *skin_paint(Figure *figure, const char *path);
