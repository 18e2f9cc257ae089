// display.h: the monitor that the window is on, and its modes.
#pragma once

#include "game/app.h"
#include "platform/sdl/window.h"

enum { MAX_DISPLAY_MODES = 32 };

// Each size once, the largest first. Gives how many there are.
int display_list_modes(const Window *window, DisplayMode modes[MAX_DISPLAY_MODES]);

// A mode of zero keeps the desktop's. On failure it warns, and the game is in a window.
bool display_set_full_screen(const Window *window, bool full_screen, DisplayMode mode);

// 0 when it is not known.
int display_refresh_hz(const Window *window);
