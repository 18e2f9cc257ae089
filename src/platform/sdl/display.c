#include "platform/sdl/display.h"

#include "os/log.h"

enum { LEAST_WIDTH_PX = 640 };

int display_list_modes(const Window *window, DisplayMode modes[MAX_DISPLAY_MODES]) {
    int display = SDL_GetWindowDisplayIndex(window->sdl), count = 0;
    // SDL sorts them by size, so those that differ only in their rate are neighbours.
    for (int i = 0; i < SDL_GetNumDisplayModes(display) && count < MAX_DISPLAY_MODES; i++) {
        SDL_DisplayMode mode;
        if (SDL_GetDisplayMode(display, i, &mode) != 0 || mode.w < LEAST_WIDTH_PX) continue;
        if (count == 0 || modes[count - 1].width_px != mode.w ||
            modes[count - 1].height_px != mode.h)
            modes[count++] = (DisplayMode){mode.w, mode.h};
    }
    return count;
}

static bool enter_mode(const Window *window, DisplayMode mode) {
    SDL_DisplayMode wanted = {.w = mode.width_px, .h = mode.height_px}, closest;
    return SDL_GetClosestDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &wanted, &closest) &&
           SDL_SetWindowDisplayMode(window->sdl, &closest) == 0 &&
           SDL_SetWindowFullscreen(window->sdl, SDL_WINDOW_FULLSCREEN) == 0;
}

bool display_set_full_screen(const Window *window, bool full_screen, DisplayMode mode) {
    // By way of a window, since not every driver can go from one mode straight to another.
    SDL_SetWindowFullscreen(window->sdl, 0);
    if (!full_screen) return true;
    if (mode.width_px > 0
            ? enter_mode(window, mode)
            : SDL_SetWindowFullscreen(window->sdl, SDL_WINDOW_FULLSCREEN_DESKTOP) == 0)
        return true;
    warn("the full screen cannot be had: %s", SDL_GetError());
    SDL_SetWindowFullscreen(window->sdl, 0);
    return false;
}

int display_refresh_hz(const Window *window) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode) == 0;
    return known ? mode.refresh_rate : 0;
}
