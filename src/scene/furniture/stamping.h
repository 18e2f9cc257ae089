// stamping.h: a stamp that takes a whole arm. While it is being used it is heaved up, held, and
// brought down beside its place; there it is leant on for a moment, and then put back.
#pragma once

#include "scene/furniture/furniture.h"

// Of a prop whose motion is MOTION_STAMP.
mat4s stamping_transform(const Furniture *furniture, const DrawContext *context, uint32_t prop);

// The player's arm, on whichever stamp is in hand.
void stamping_draw_arm(const Furniture *furniture, const DrawContext *context);
