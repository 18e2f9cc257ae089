// debug.h: draws what the rules see: the grid, bounding boxes, the four sectors and buried things.
#pragma once

#include "scene/actors/draw_context.h"

void debug_draw(const DebugSnapshot *debug, const DrawContext *context);
