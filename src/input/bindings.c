#include "input/bindings.h"

#include <stddef.h>

const char *const ACTION_TOKENS[BOUND_ACTION_COUNT] = {
    [ACTION_FORWARD] = "forward",
    [ACTION_LEFT] = "left",
    [ACTION_BACKWARD] = "backward",
    [ACTION_RIGHT] = "right",
    [ACTION_TURN_LEFT] = "turn_left",
    [ACTION_TURN_RIGHT] = "turn_right",
    [ACTION_LOOK_UP] = "look_up",
    [ACTION_LOOK_DOWN] = "look_down",
    [ACTION_SPRINT] = "sprint",
    [ACTION_PRIMARY] = "use",
    [ACTION_BEAM] = "beam",
    [ACTION_INTERACT] = "interact",
    [ACTION_BATTERY] = "battery",
    [ACTION_FLASHLIGHT] = "flashlight",
    [ACTION_SHOVEL] = "shovel",
    [ACTION_DETECTOR] = "detector",
    [ACTION_NEXT_TOOL] = "next_tool",
    [ACTION_PREVIOUS_TOOL] = "previous_tool",
    [ACTION_JOURNAL] = "journal",
    [ACTION_MAP] = "map",
    [ACTION_PAUSE] = "pause",
    [ACTION_DEBUG] = "debug",
    [ACTION_FULL_SCREEN] = "full_screen",
};

const Bindings DEFAULT_BINDINGS = {{
    [ACTION_FORWARD] = {KEY_W, KEY_UP, KEY_LEFT_STICK_UP},
    [ACTION_LEFT] = {KEY_A, KEY_NONE, KEY_LEFT_STICK_LEFT},
    [ACTION_BACKWARD] = {KEY_S, KEY_DOWN, KEY_LEFT_STICK_DOWN},
    [ACTION_RIGHT] = {KEY_D, KEY_NONE, KEY_LEFT_STICK_RIGHT},
    [ACTION_TURN_LEFT] = {KEY_LEFT, KEY_KEYPAD_4, KEY_RIGHT_STICK_LEFT},
    [ACTION_TURN_RIGHT] = {KEY_RIGHT, KEY_KEYPAD_6, KEY_RIGHT_STICK_RIGHT},
    [ACTION_LOOK_UP] = {KEY_PAGE_UP, KEY_KEYPAD_8, KEY_RIGHT_STICK_UP},
    [ACTION_LOOK_DOWN] = {KEY_PAGE_DOWN, KEY_KEYPAD_2, KEY_RIGHT_STICK_DOWN},
    [ACTION_SPRINT] = {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, KEY_PAD_LEFT_STICK},
    [ACTION_PRIMARY] = {KEY_MOUSE_LEFT, KEY_SPACE, KEY_PAD_RIGHT_TRIGGER},
    [ACTION_BEAM] = {KEY_MOUSE_RIGHT, KEY_F, KEY_PAD_LEFT_TRIGGER},
    [ACTION_INTERACT] = {KEY_E, KEY_NONE, KEY_PAD_SOUTH},
    [ACTION_BATTERY] = {KEY_R, KEY_NONE, KEY_PAD_WEST},
    [ACTION_FLASHLIGHT] = {KEY_1, KEY_NONE, KEY_PAD_LEFT},
    [ACTION_SHOVEL] = {KEY_2, KEY_NONE, KEY_PAD_UP},
    [ACTION_DETECTOR] = {KEY_3, KEY_NONE, KEY_PAD_RIGHT},
    [ACTION_NEXT_TOOL] = {KEY_WHEEL_DOWN, KEY_NONE, KEY_PAD_RIGHT_SHOULDER},
    [ACTION_PREVIOUS_TOOL] = {KEY_WHEEL_UP, KEY_NONE, KEY_PAD_LEFT_SHOULDER},
    [ACTION_JOURNAL] = {KEY_TAB, KEY_J, KEY_PAD_NORTH},
    [ACTION_MAP] = {KEY_M, KEY_NONE, KEY_PAD_SELECT},
    [ACTION_PAUSE] = {KEY_ESCAPE, KEY_P, KEY_PAD_START},
    [ACTION_DEBUG] = {KEY_F3},
    [ACTION_FULL_SCREEN] = {KEY_F11},
}};

enum { MAX_FIXED_KEYS = 5 };

static const Key FIXED_KEYS[ACTION_COUNT][MAX_FIXED_KEYS] = {
    [ACTION_PAUSE] = {KEY_ESCAPE, KEY_PAD_START},
    [ACTION_MENU_UP] = {KEY_UP, KEY_W, KEY_WHEEL_UP, KEY_PAD_UP, KEY_LEFT_STICK_UP},
    [ACTION_MENU_DOWN] = {KEY_DOWN, KEY_S, KEY_WHEEL_DOWN, KEY_PAD_DOWN, KEY_LEFT_STICK_DOWN},
    [ACTION_MENU_LEFT] = {KEY_LEFT, KEY_A, KEY_PAD_LEFT, KEY_LEFT_STICK_LEFT},
    [ACTION_MENU_RIGHT] = {KEY_RIGHT, KEY_D, KEY_PAD_RIGHT, KEY_LEFT_STICK_RIGHT},
    [ACTION_MENU_CONFIRM] = {KEY_ENTER, KEY_SPACE, KEY_KEYPAD_ENTER, KEY_PAD_SOUTH},
    [ACTION_MENU_BACK] = {KEY_ESCAPE, KEY_BACKSPACE, KEY_MOUSE_BACK, KEY_PAD_EAST},
    [ACTION_MENU_CLICK] = {KEY_MOUSE_LEFT},
    [ACTION_MENU_CLEAR] = {KEY_DELETE, KEY_MOUSE_RIGHT, KEY_PAD_WEST},
    [ACTION_MENU_PREVIOUS_TAB] = {KEY_Q, KEY_PAGE_UP, KEY_PAD_LEFT_SHOULDER},
    [ACTION_MENU_NEXT_TAB] = {KEY_E, KEY_PAGE_DOWN, KEY_TAB, KEY_PAD_RIGHT_SHOULDER},
};

bool binding_allowed(Action action, int slot, Key key) {
    if (key == KEY_NONE) return true;
    if (key == KEY_ESCAPE || key == KEY_PAD_START) {
        if (action != ACTION_PAUSE) return false;
    }
    return key_token(key) && key_is_on_pad(key) == (slot == PAD_SLOT);
}

ActionSet bindings_actions(const Bindings *bindings, Key key) {
    if (key == KEY_NONE) return 0;
    ActionSet actions = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < MAX_FIXED_KEYS; i++)
            if (FIXED_KEYS[action][i] == key) actions |= ACTION_BIT(action);
        for (int i = 0; i < KEYS_PER_ACTION && action < BOUND_ACTION_COUNT; i++)
            if (bindings->keys[action][i] == key) actions |= ACTION_BIT(action);
    }
    return actions;
}

Bindings bindings_for_browser(const Bindings *stored) {
    Bindings usable = *stored;
    for (int action = 0; action < BOUND_ACTION_COUNT; action++)
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
            if (!key_is_browsers(stored->keys[action][slot])) continue;
            Key usual = DEFAULT_BINDINGS.keys[action][slot];
            bool taken = bindings_actions(stored, usual) & ACTIONS_BEFORE(BOUND_ACTION_COUNT);
            usable.keys[action][slot] = taken ? KEY_NONE : usual;
        }
    return usable;
}

ActionSet bindings_conflicts(const Bindings *bindings, Action action, int slot) {
    ActionSet others = ACTIONS_BEFORE(BOUND_ACTION_COUNT) & ~ACTION_BIT(action);
    return bindings_actions(bindings, bindings->keys[action][slot]) & others;
}

static Key first_on_device(const Key *keys, int count, bool on_pad) {
    for (int i = 0; i < count; i++)
        if (keys[i] != KEY_NONE && key_is_on_pad(keys[i]) == on_pad) return keys[i];
    return KEY_NONE;
}

Key bindings_first_key(const Bindings *bindings, Action action, bool on_pad) {
    Key key = first_on_device(FIXED_KEYS[action], MAX_FIXED_KEYS, on_pad);
    if (key != KEY_NONE || (int)action >= BOUND_ACTION_COUNT) return key;
    return first_on_device(bindings->keys[action], KEYS_PER_ACTION, on_pad);
}
