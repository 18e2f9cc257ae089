// keys.h: everything that can be pressed, on a keyboard, a mouse or a pad. Keys are known by where
// they are and not by what is printed on them, so WASD is the same four keys on any layout, and
// the lowest face button is the same one on any pad.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A keyboard's keys have their USB HID usage numbers. Those that the code speaks of are named.
typedef uint16_t Key;
// clang-format off
enum {
    KEY_NONE = 0,
    KEY_A = 4, KEY_C = 6, KEY_D, KEY_E, KEY_F, KEY_G, KEY_J = 13, KEY_M = 16,
    KEY_P = 19, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_V = 25, KEY_W, KEY_X, KEY_Z = 29,
    KEY_1 = 30, KEY_2, KEY_3,
    KEY_ENTER = 40, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    KEY_F3 = 60, KEY_F11 = 68,
    KEY_INSERT = 73, KEY_HOME, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_KEYPAD_ENTER = 88, KEY_KEYPAD_2 = 90, KEY_KEYPAD_4 = 92, KEY_KEYPAD_6 = 94,
    KEY_KEYPAD_8 = 96,
    KEY_LEFT_CTRL = 224, KEY_LEFT_SHIFT, KEY_RIGHT_CTRL = 228, KEY_RIGHT_SHIFT,
    KEYBOARD_KEY_COUNT = 256,

    KEY_MOUSE_LEFT = KEYBOARD_KEY_COUNT, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT,
    KEY_MOUSE_BACK, KEY_MOUSE_FORWARD,
    KEY_WHEEL_UP, KEY_WHEEL_DOWN, // each notch is a press and a release

    // In the order of the W3C's standard gamepad.
    KEY_PAD_SOUTH, KEY_PAD_EAST, KEY_PAD_WEST, KEY_PAD_NORTH,
    KEY_PAD_LEFT_SHOULDER, KEY_PAD_RIGHT_SHOULDER, KEY_PAD_LEFT_TRIGGER, KEY_PAD_RIGHT_TRIGGER,
    KEY_PAD_SELECT, KEY_PAD_START, KEY_PAD_LEFT_STICK, KEY_PAD_RIGHT_STICK,
    KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT,

    // A stick is four keys, which can also be pressed part of the way.
    KEY_LEFT_STICK_UP, KEY_LEFT_STICK_DOWN, KEY_LEFT_STICK_LEFT, KEY_LEFT_STICK_RIGHT,
    KEY_RIGHT_STICK_UP, KEY_RIGHT_STICK_DOWN, KEY_RIGHT_STICK_LEFT, KEY_RIGHT_STICK_RIGHT,
    KEY_COUNT
};
// clang-format on

static inline bool key_is_on_pad(Key key) { return key >= KEY_PAD_SOUTH; }
static inline bool key_is_on_stick(Key key) { return key >= KEY_LEFT_STICK_UP; }

// A key's word in the settings file, such as "w" (by its place on a US keyboard), "mouse_left",
// "pad_south" or "none". NULL for the few keys that cannot be bound.
const char *key_token(Key key);

// In any letter case. KEY_COUNT if the word is no key's.
Key key_from_token(const char *text);
