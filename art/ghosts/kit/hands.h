// hands.h: a pair of big hands, with three fingers and a thumb each, on the rig's wrists.
#pragma once

#include "ghosts/kit/figure.h"

typedef struct {
    uint32_t flesh, tips, creases;
    float finger_radius_m, fingertip_x_m;
    int finger_sides;
} Hands;

// From the shoulders to the wrists. `around` begins underneath.
void hands_sculpt_arms(Figure *figure, PartDesc desc, float upper_radius_m, float forearm_radius_m);

// `hands` must last until the figure is saved.
void hands_sculpt(Figure *figure, const Hands *hands);
