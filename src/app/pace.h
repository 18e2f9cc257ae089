// pace.h: how long a platform that runs its own loop should rest after a frame. Waiting for the
// display cannot be relied on: many drivers ignore it, and a hidden window has none.
#pragma once

#include <stdbool.h>

typedef struct {
    double spent_s;     // on this frame, with any wait for the display
    double untouched_s; // since the player last did anything
    int refresh_hz;     // of the display; 0 when it is not known
    bool in_menu;       // AppWishes.in_menu
    bool minimised;
} PaceFacts;

typedef struct {
    double pace_s; // keeps to the display's rate
    double doze_s; // comes after that, and should end as soon as the player does anything
} Rest;

Rest pace_rest(PaceFacts facts);
