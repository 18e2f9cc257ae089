// canvas_rig.h: a canvas to draw on in tests, and where on it the drawing went.
#pragma once

#include "base/box.h"
#include "ui/canvas.h"

// cmocka's group set-up and tear-down.
int easel_set_up(void **state);
int easel_tear_down(void **state);

Ui *easel_ui(void);

// Begins a frame.
Canvas easel_canvas(int width_px, int height_px);
const Scene *easel_scene(void);

Box2 easel_quad_px(uint32_t index);

// Round every quad of this frame, or only those that show an image. Empty is min above max.
Box2 easel_bounds_px(const char *image);
