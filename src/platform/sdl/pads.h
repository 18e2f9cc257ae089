// pads.h: game controllers. Any number may come and go; the one that was touched last is in charge.
#pragma once

#include <SDL.h>

#include "input/input.h"
#include "input/rumble.h"

typedef struct {
    SDL_GameController *active; // or NULL
    bool rumbling;
} Pads;

// Those that are plugged in already arrive as events, like any other. Failing costs a warning.
void pads_open(Pads *pads);

// True if the event was something that the player did, and not a stick trembling at rest.
bool pads_pass_on(Pads *pads, const SDL_Event *event, Input *input);

// Once a frame. The motors stop by themselves if no next frame comes.
void pads_rumble(Pads *pads, Rumble rumble);
