// events.h: hands SDL's events to the app.
#pragma once

#include "game/app.h"
#include "platform/sdl/pads.h"

typedef struct {
    bool quit;
    bool stirred; // the player did something, or the window must be drawn afresh
} EventsSeen;

// Empties SDL's queue.
EventsSeen events_pass_on(App *app, Pads *pads);

// By the keyboard's present layout.
void events_name_keys(Input *input);
