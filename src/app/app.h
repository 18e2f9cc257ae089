// app.h: the whole game as a platform sees it. The platform puts what the player did into the
// Input, calls app_frame, shows the result and grants the wishes. Nothing here waits or knows of
// SDL, so a browser can drive it from its own loop, and a test with no window at all.
#pragma once

#include "app/input.h"
#include "render/render.h"
#include "sim/sim.h"

typedef struct App App;

typedef struct {
    // With neither of these, the game begins at its title.
    const char *level;  // straight into this one
    const char *replay; // watch this file
    const char *record; // keeps the latest life in `level`
    SimOptions options;
} AppDesc;

// Needs no window, so a bad file is reported before one opens. NULL on failure. The texts of the
// description must outlive the app.
App *app_create(const AppDesc *desc, Error *error);

typedef struct {
    RenderOptions render;
    bool suggest_quality; // ignore render.quality, and go by the settings
    bool silent;
    // What is printed on a keyboard's key in the player's layout. NULL names them as in the US.
    const char *(*key_name)(Key key);
    // Any steady clock, to ration loading by. With NULL, a frame loads only the least it can.
    double (*clock_s)(void);
} AppDevices;

// Call once an OpenGL context is current. Until then app_frame makes scenes but shows nothing.
bool app_connect(App *app, const AppDevices *devices, Error *error);

// Writes the record, and gives false if that or anything earlier went wrong. The context must
// still be current.
bool app_destroy(App *app, Error *error);

Input *app_input(App *app);

typedef struct {
    bool quit, capture_mouse, full_screen;
    bool in_menu; // nothing is being played, watched or loaded, so frames may come slowly
} AppWishes;

// Advances by the time since the last call, and draws.
AppWishes app_frame(App *app, double elapsed_s, int width_px, int height_px);

// The frame just drawn, once connected.
Image app_read_pixels(App *app, Arena *arena);
