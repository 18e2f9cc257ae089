// rain.h: a storm's rain, under the open sky and running down windows. Each drop's place follows
// from the time alone, so there is nothing to remember.
#pragma once

#include "scene/actors/draw_context.h"

void rain_draw(const DrawContext *context);
