// target.h: something to draw into. A zeroed Target with a size is the window.
#pragma once

#include "render/resources.h"

typedef enum {
    TARGET_COLOUR,
    TARGET_COLOUR_DEPTH,
    TARGET_MULTISAMPLED, // colour and depth; it can be resolved but not sampled
    TARGET_SHADOW,       // depth alone, sampled with comparison
} TargetKind;

typedef struct {
    GLuint framebuffer, texture, colour_buffer, depth_buffer;
    int width_px, height_px;
    bool refused; // by the driver, for its format or for lack of memory
} Target;

// Binds the target for drawing, first making it anew if its size has changed. False if the
// driver refuses it.
bool target_prepare(Target *target, Resources *resources, TargetKind kind, int width_px,
                    int height_px);
void target_bind(const Target *target);
void target_destroy(Target *target);
