// input.h: from keys to named actions. The platform reports keys by where they are and not by what
// is printed on them, so WASD is the same four keys on any layout. Nothing beyond this file knows
// which key does what.
#pragma once

#include <stdint.h>

#include "base/vec.h"

// A keyboard's keys have their USB HID usage numbers. Those that are bound by default are named.
typedef uint16_t Key;
// clang-format off
enum {
    KEY_NONE = 0,
    KEY_A = 4, KEY_D = 7, KEY_J = 13, KEY_R = 21, KEY_S = 22, KEY_W = 26,
    KEY_1 = 30, KEY_2, KEY_3,
    KEY_ENTER = 40, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    KEY_F3 = 60, KEY_F11 = 68,
    KEY_RIGHT = 79, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225, KEY_RIGHT_SHIFT = 229,
    KEYBOARD_KEY_COUNT = 256,
    KEY_MOUSE_LEFT = KEYBOARD_KEY_COUNT, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT,
    KEY_WHEEL_UP, KEY_WHEEL_DOWN, // each notch is a press and a release
    KEY_COUNT
};
// clang-format on

typedef enum {
    ACTION_FORWARD,
    ACTION_LEFT,
    ACTION_BACKWARD,
    ACTION_RIGHT,
    ACTION_SPRINT,
    ACTION_USE, // beams, or digs when the shovel is in hand
    ACTION_BEAM,
    ACTION_BATTERY,
    ACTION_FLASHLIGHT, // these three are in the order of Tool
    ACTION_SHOVEL,
    ACTION_DETECTOR,
    ACTION_NEXT_TOOL,
    ACTION_PREVIOUS_TOOL,
    ACTION_JOURNAL,
    ACTION_PAUSE,
    ACTION_DEBUG,
    ACTION_FULL_SCREEN,
    ACTION_MENU_UP,
    ACTION_MENU_DOWN,
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_MENU_CONFIRM,
    ACTION_MENU_BACK,
    ACTION_MENU_CLICK,
    ACTION_COUNT
} Action;

typedef uint32_t ActionSet; // a bit for each
_Static_assert(ACTION_COUNT <= 32, "an ActionSet is too small");

enum { KEYS_PER_ACTION = 3 };

typedef struct {
    Key keys[ACTION_COUNT][KEYS_PER_ACTION]; // prompts name the first
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

typedef struct {
    Bindings bindings;
    bool down[KEY_COUNT];
    Key repeating; // the latest key pressed, which alone may repeat
    bool unfocused;
    Vec2 pointer_px;

    // Since the last frame:
    ActionSet pressed, repeated;
    Vec2 look_counts; // the mouse's own movement, right and down
    bool pointer_moved;
} Input;

// For the platform. A key that goes down while it is down is the keyboard's auto-repeat.
void input_key(Input *input, Key key, bool down);
void input_look(Input *input, Vec2 counts);
void input_point(Input *input, Vec2 at_px);
void input_focus(Input *input, bool focused); // losing it lets go of every key

ActionSet input_held(const Input *input);

static inline bool action_in(ActionSet set, Action action) { return set >> action & 1; }
static inline bool input_pressed(const Input *input, Action action) {
    return action_in(input->pressed, action);
}

// Forgets what has been acted on.
void input_end_frame(Input *input);

// Keeps the press that closed one screen from acting on the next: clicking Resume must not beam.
// Keys that are held stay held, so a walk goes on after a page has been read.
void input_change_screen(Input *input);
