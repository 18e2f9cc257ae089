// canvas_rig.h: a canvas to draw on in tests, and where on it the drawing went.
#pragma once

#include "base/box.h"
#include "ui/canvas.h"

// cmocka's group set-up and tear-down.
int canvas_rig_set_up(void **state);
int canvas_rig_tear_down(void **state);

Ui *canvas_rig_ui(void);

// Begins a frame.
Canvas canvas_rig_canvas(int width_px, int height_px);
const Scene *canvas_rig_scene(void);

Box2 canvas_rig_quad_px(uint32_t index);

// Round every quad of this frame, or only those that show an image. Empty is min above max.
Box2 canvas_rig_bounds_px(const char *image);
