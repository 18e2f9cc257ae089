// swap.h: shows a frame without letting the game run ahead of the graphics driver. One that does
// not wait for a display will queue frames without bound; they show late, and the next upload or
// the way out has to wait for them all.
#pragma once

#include <SDL_opengl.h>

#include "platform/window.h"

typedef struct {
    SDL_Window *window;
    PFNGLFENCESYNCPROC fence_sync;
    PFNGLCLIENTWAITSYNCPROC client_wait_sync;
    PFNGLDELETESYNCPROC delete_sync;
    GLsync last_frame; // goes with the context
} Swapper;

Swapper swapper_create(const Window *window);

// Returns once the frame before this one is drawn, so the driver always has one to work on.
void swapper_show(Swapper *swapper);
