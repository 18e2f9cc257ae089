// input_guard.h: a screen that comes up unasked finds the player still walking and beaming. Space,
// the left mouse button and a pad's A also work menus, so they must not close it unread. Enter and
// Escape, which can only be meant for the screen, always count.
#pragma once

#include "input/input.h"

// Zeroed as the screen comes up.
typedef struct {
    float latest_stray_s; // the screen's age at the last press that was dropped
} InputGuard;

// Once a frame. Takes such presses away from the menu for the screen's first `guard_s`, and after
// that for as long as they follow one another closely.
void input_guard_filter(InputGuard *guard, Input *input, float age_s, float guard_s);
