// driver.h: what the graphics driver is, and what it can hold.
#pragma once

#include <stdbool.h>

typedef struct {
    bool software;
    bool slow_uniforms; // see shaders/frame.glsl
    bool anisotropic;   // it has that filter, at a cost worth paying
    int max_texture_px, max_target_px;
} Driver;

// Builds a program and reads a pixel back, so keep the answer. It leaves no framebuffer bound.
Driver driver_probe(void);

const char *driver_name(void);
