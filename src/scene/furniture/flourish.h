// flourish.h: a find's moment when it is searched out. It leaps from the furniture, spins to a stop
// before the player's eyes, and hangs there in its own rays until it is taken.
#pragma once

#include "scene/actors/draw_context.h"

typedef struct {
    Vec3 at_m;
    float yaw_rad, size;
} Flourish;

// `progress` runs from 0 to 1.
Flourish find_flourish(const Camera *camera, Vec3 from_m, float progress);
void flourish_draw_rays(const DrawContext *context, Flourish flourish, float progress);
