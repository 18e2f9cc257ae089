// desktop.h: runs the game in an SDL window. All that SDL knows about the player goes to the app's
// Input here; every decision about it is the app's.
#pragma once

#include "game/app.h"

typedef struct {
    int width_px, height_px;
    Devices devices;
} DesktopOptions;

// Returns when the player quits, the window is closed, or SIGINT or SIGTERM arrives.
bool desktop_play(const AppDesc *desc, DesktopOptions options, Error *error);
