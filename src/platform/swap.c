#include "platform/swap.h"

#include <string.h>

#define MAX_WAIT_NS 2000000000u // a driver that has hung should not take the keyboard with it

// C has no cast from a pointer to data to a pointer to a function.
static void look_up(void *function, const char *name) {
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(function, (const void *)&address, sizeof address);
}

Swapper swapper_create(const Window *window) {
    SDL_GL_SetSwapInterval(1);
    Swapper swapper = {window->sdl};
    look_up((void *)&swapper.fence_sync, "glFenceSync");
    look_up((void *)&swapper.client_wait_sync, "glClientWaitSync");
    look_up((void *)&swapper.delete_sync, "glDeleteSync");
    return swapper;
}

void swapper_show(Swapper *swapper) {
    SDL_GL_SwapWindow(swapper->window);
    if (!swapper->fence_sync || !swapper->client_wait_sync || !swapper->delete_sync) return;
    GLsync this_frame = swapper->fence_sync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (swapper->last_frame) {
        swapper->client_wait_sync(swapper->last_frame, GL_SYNC_FLUSH_COMMANDS_BIT, MAX_WAIT_NS);
        swapper->delete_sync(swapper->last_frame);
    }
    swapper->last_frame = this_frame;
}
