// hands.h: a pair of big hands, with three fingers and a thumb each, on the rig's wrists.
#pragma once

#include "ghosts/kit/figure.h"

typedef struct {
    uint32_t flesh, tips, creases;
    float finger_radius_m, fingertip_x_m;
    int finger_sides;
} Hands;

// `hands` must last until the figure is saved.
void hands_sculpt(Figure *figure, const Hands *hands);
