// touch.h: playing with fingers. In play, a finger on the left is a stick that appears where it
// lands, one on the right turns the view, and buttons do the rest. In a menu a tap is a click and
// a swipe is an arrow key. A finger keeps its part until it is lifted, whatever the screen does.
#pragma once

#include "sim/snapshot.h"
#include "ui/menu.h"

typedef enum { FINGER_DOWN, FINGER_MOVED, FINGER_UP, FINGER_CANCELLED } FingerPhase;

typedef enum {
    TOUCH_BEAM,
    TOUCH_DIG,
    TOUCH_USE,
    TOUCH_TOOL,
    TOUCH_BATTERY,
    TOUCH_RUN,
    TOUCH_JOURNAL,
    TOUCH_PAUSE,
    TOUCH_BACK, // for screens that only Esc would leave
    TOUCH_BUTTON_COUNT
} TouchButton;

typedef enum {
    ROLE_NONE,
    ROLE_STICK,
    ROLE_LOOK,
    ROLE_BUTTON,
    ROLE_TAP, // until it has moved far enough to be a swipe
    ROLE_SWIPE,
    ROLE_SLIDER,
} FingerRole;

typedef struct {
    int32_t id;
    FingerRole role;
    TouchButton button;
    Vec2 origin, at; // on the canvas
} Finger;

enum { MAX_FINGERS = 5 };
#define TOUCH_STICK_RADIUS 84.0f
#define TOUCH_LOOK_COUNTS_PER_UNIT 2.0f // a thumb's comfortable sweep is about a quarter turn

// Zeroed is untouched.
typedef struct {
    Finger fingers[MAX_FINGERS];
    bool running; // from a tap on Run until the stick is let go
} Touch;

// What the fingers are on just now.
typedef struct {
    Touch *touch;
    Input *input;
    const Menu *menu;
    const PlayerSnapshot *player; // NULL out of play
    Tool tool;                    // that has been asked for
    bool has_back_button;
    float text_size;
} TouchContext;

// `id` tells fingers apart.
void touch_finger(const TouchContext *context, int32_t id, FingerPhase phase, Vec2 at_px,
                  int width_px, int height_px);

bool touch_is_down(const Touch *touch); // any finger

// touch_buttons.c

typedef struct {
    Vec2 centre;
    float radius; // 0 while the button has no use
} TouchPlace;

// As Canvas.window would be.
Rect touch_window(int width_px, int height_px);

TouchPlace touch_place(const TouchContext *context, TouchButton button, Rect window);

const char *touch_label(TouchButton button); // in English

// What prompts call the way to do this by touch, in English; or NULL if there is none.
const char *touch_name(Action action);

// Draws nothing unless a finger was the last thing used.
void touch_draw(const TouchContext *context, const Canvas *canvas);
