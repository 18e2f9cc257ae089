// pace.h: how long a platform that runs its own loop should rest after a frame, and whether the
// next is worth drawing. Waiting for the display cannot be relied on: many drivers ignore it, and a
// hidden window has none.
#pragma once

#include <stdbool.h>

typedef enum {
    DRAW_ALWAYS,
    DRAW_CHANGES, // not when the picture would be the same as the last
    DRAW_NOTHING,
} Drawing;

typedef struct {
    double spent_s;     // on this frame, with any wait for the display
    double untouched_s; // since the player last did anything, or the window needed repainting
    int refresh_hz;     // of the display; 0 when it is not known
    int frame_cap_hz;   // 0 is none
    bool no_vsync;
    bool in_menu, undrawn; // as in FrameResult
    bool minimised;
} PaceFacts;

typedef struct {
    double pace_s; // keeps to the display's rate, or to the cap
    double doze_s; // comes after that, and should end as soon as the player does anything
} Rest;

// The shortest that a frame of play is allowed to be, by the display and the cap. Never 0.
double pace_period_s(PaceFacts facts);

Rest pace_rest(PaceFacts facts);

// Before a frame, by `untouched_s`, `minimised` and the last frame's `in_menu`.
Drawing pace_drawing(PaceFacts facts);
