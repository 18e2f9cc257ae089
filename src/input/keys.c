#include "input/keys.h"

#include <stddef.h>

#include "base/ascii.h"

// Alt and the system's key are left out: the desktop has first claim on them.
// clang-format off
static const char *const TOKENS[KEY_COUNT] = {
    [KEY_NONE] = "none",
    [KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q",
        "r", "s", "t", "u", "v", "w", "x", "y", "z",
    [KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KEY_ENTER] = "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
        "right_bracket", "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period",
        "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11",
        "f12", "print_screen", "scroll_lock", "pause",
    [KEY_INSERT] = "insert", "home", "page_up", "delete", "end", "page_down", "right", "left",
        "down", "up", "num_lock", "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus",
    [KEY_KEYPAD_ENTER] = "keypad_enter", "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5",
        "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0", "keypad_period", "less_than",
        "menu",
    [KEY_LEFT_CTRL] = "left_ctrl", "left_shift",
    [KEY_RIGHT_CTRL] = "right_ctrl", "right_shift",
    [KEY_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward",
        "wheel_up", "wheel_down",
    [KEY_PAD_SOUTH] = "pad_south", "pad_east", "pad_west", "pad_north", "pad_left_shoulder",
        "pad_right_shoulder", "pad_left_trigger", "pad_right_trigger", "pad_select", "pad_start",
        "pad_left_stick", "pad_right_stick", "pad_up", "pad_down", "pad_left", "pad_right",
    [KEY_LEFT_STICK_UP] = "left_stick_up", "left_stick_down", "left_stick_left", "left_stick_right",
        "right_stick_up", "right_stick_down", "right_stick_left", "right_stick_right",
};
// clang-format on

const char *key_token(Key key) { return key < KEY_COUNT ? TOKENS[key] : NULL; }

Key key_from_token(const char *text) {
    Key key = 0;
    while (key < KEY_COUNT && !(TOKENS[key] && text_same(TOKENS[key], text))) key++;
    return key;
}
