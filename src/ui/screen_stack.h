// screen_stack.h: which screen is up, and which lie beneath it. It calls none of their functions.
#pragma once

#include "ui/screen.h"

enum { MAX_SCREENS_BENEATH = 6 };

typedef struct {
    const Screen *screen;
    int step, focus;
} MenuPlace;

// The menus from which the present level or replay was opened, the title first.
typedef struct {
    MenuPlace screens[MAX_SCREENS_BENEATH + 1];
    int count;
} MenuPath;

// Zeroed is ready.
typedef struct {
    ScreenState top;
    ScreenState beneath[MAX_SCREENS_BENEATH]; // the latest last
    int beneath_count;
    MenuPath origin;
    Timer fade_in;
    ScreenMemory memory;
} ScreenStack;

// Each keeps the press that closed one screen from acting on the next.
void screens_replace(ScreenStack *stack, Input *input, const Screen *screen);
void screens_push(ScreenStack *stack, Input *input, const Screen *screen);
void screens_pop(ScreenStack *stack, Input *input);

// Ages the top screen and the fade by one tick.
void screens_tick(ScreenStack *stack);
