// display.h: the renderer, kept at the quality that the settings or auto quality ask for, and
// spared the frames that are not worth drawing.
#pragma once

#include "game/auto_quality.h"
#include "game/pace.h"
#include "profile/settings/devices.h"
#include "profile/settings/settings.h"

// Zeroed shows nothing, and draws every frame once it is connected.
typedef struct {
    Renderer *renderer; // NULL while there is no context
    Quality quality;    // that it draws with now
    AutoQuality auto_quality;
    int auto_height_px; // the window's, when auto quality began
    bool is_warm;       // the present run's world has been drawn with the present programs
    Drawing drawing;
    uint64_t picture_hash; // of the last frame, or 0
} Display;

// A quality that was forced on the devices goes into the settings.
bool display_connect(Display *display, const Devices *devices, Settings *settings, Error *error);
void display_disconnect(Display *display);

// After a lost context. The machine is no faster than it was.
bool display_reconnect(Display *display, const Devices *devices, Error *error);

void display_new_level(Display *display);

typedef struct {
    float elapsed_s; // the last frame's
    int height_px;
    bool in_play, focused;
} DisplayFrame;

// Before a frame's scene is made. A quality that the driver refuses is taken out of the settings.
void display_begin_frame(Display *display, const Devices *devices, Settings *settings,
                         DisplayFrame frame);

// False if the scene was left undrawn.
bool display_draw(Display *display, const Scene *scene, const Settings *settings);
