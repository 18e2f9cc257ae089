// line.h: the thread of light from the flashlight to each hooked ghost. It writhes while it is
// slack, and straightens as the player pulls.
#pragma once

#include "scene/actors/draw_context.h"

// `hand_m` is the flashlight's fist, in the camera's axes.
void line_draw(Vec3 hand_m, const DrawContext *context);
