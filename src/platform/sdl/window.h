// window.h: an SDL window with a current OpenGL context: ES 3.0 where the driver has it, and
// otherwise 3.3 core.
#pragma once

#include <SDL.h>

#include "base/error.h"

typedef struct {
    SDL_Window *sdl;
    SDL_GLContext context;
} Window;

typedef struct {
    int width_px, height_px;
    bool off_screen; // only the context is wanted, and no display is needed
} WindowOptions;

// On failure the error is one sentence for the player, and nothing is left to close.
bool window_open(Window *window, WindowOptions options, Error *error);
void window_close(Window *window);
