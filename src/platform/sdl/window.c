#include "platform/sdl/window.h"

#include <string.h>

static bool open_with_profile(Window *window, WindowOptions options, int profile, int minor) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    uint32_t flags =
        options.off_screen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->sdl =
        SDL_CreateWindow("Overdue", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         options.off_screen ? 16 : options.width_px,
                         options.off_screen ? 16 : options.height_px, SDL_WINDOW_OPENGL | flags);
    if (!window->sdl) return false;
    window->context = SDL_GL_CreateContext(window->sdl);
    if (window->context) return true;
    SDL_DestroyWindow(window->sdl);
    window->sdl = NULL;
    return false;
}

// `driver` is SDL's name for one, or NULL to leave the choice to SDL and the user.
static bool open_with_driver(Window *window, WindowOptions options, const char *driver,
                             Error *error) {
    if (driver) SDL_SetHint(SDL_HINT_VIDEODRIVER, driver);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (driver) SDL_SetHint(SDL_HINT_VIDEODRIVER, "");
    // With no display SDL settles for a window that nobody can see, unasked.
    bool unseen = started && !options.off_screen && !SDL_getenv("SDL_VIDEODRIVER") &&
                  (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 ||
                   strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0);
    if (!started || unseen) {
        error_set(error, "there is no display to open a window on");
    } else if (open_with_profile(window, options, SDL_GL_CONTEXT_PROFILE_ES, 0) ||
               open_with_profile(window, options, SDL_GL_CONTEXT_PROFILE_CORE, 3)) {
        return true;
    } else {
        error_set(error,
                  "this game needs OpenGL ES 3.0 or OpenGL 3.3, and the graphics driver offers "
                  "neither (%s)",
                  SDL_GetError());
    }
    SDL_Quit();
    return false;
}

bool window_open(Window *window, WindowOptions options, Error *error) {
    *window = (Window){0};
    // By this name a desktop finds the window's icon and menu entry, whatever the program is
    // called.
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "overdue", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "overdue", 0);
    // Or KDE would turn off the whole desktop's compositing for as long as the window is open.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Some drivers give a context only to a window on a display, though it may stay hidden.
    Error first_try = {0};
    if (options.off_screen && open_with_driver(window, options, "offscreen", &first_try))
        return true;
    if (open_with_driver(window, options, NULL, options.off_screen ? &first_try : error))
        return true;
    return FAIL(error, "%s", first_try.message);
}

void window_close(Window *window) {
    SDL_GL_DeleteContext(window->context);
    SDL_DestroyWindow(window->sdl);
    SDL_Quit();
    *window = (Window){0};
}
