// studio.h: a window and a renderer, for the commands that draw scenes of their own making.
#pragma once

#include "platform/sdl/window.h"
#include "tools/cli/options.h"

// clang-format off
#define OUTPUT_OPTION {"-o", "F.png", "the picture to write"}
// clang-format on

typedef struct {
    Graphics graphics;
    Window window;
    Renderer *renderer;
} Studio;

// Reads the graphics options. Off screen, it insists on -o. On failure nothing is left to close.
bool studio_open(Studio *studio, Call *call, bool off_screen);
void studio_close(Studio *studio);

// Draws the scene and writes it to the file of -o: as F-001.png and on when `number` is not 0.
bool studio_save(Studio *studio, Call *call, const Scene *scene, int number);
