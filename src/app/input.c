#include "app/input.h"

#include <string.h>

// Nothing is on Ctrl, because Ctrl+W closes a browser's tab.
const Bindings DEFAULT_BINDINGS = {{
    [ACTION_FORWARD] = {KEY_W, KEY_UP},
    [ACTION_LEFT] = {KEY_A, KEY_LEFT},
    [ACTION_BACKWARD] = {KEY_S, KEY_DOWN},
    [ACTION_RIGHT] = {KEY_D, KEY_RIGHT},
    [ACTION_SPRINT] = {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT},
    [ACTION_USE] = {KEY_MOUSE_LEFT},
    [ACTION_BEAM] = {KEY_MOUSE_RIGHT},
    [ACTION_BATTERY] = {KEY_R},
    [ACTION_FLASHLIGHT] = {KEY_1},
    [ACTION_SHOVEL] = {KEY_2},
    [ACTION_DETECTOR] = {KEY_3},
    [ACTION_NEXT_TOOL] = {KEY_WHEEL_DOWN},
    [ACTION_PREVIOUS_TOOL] = {KEY_WHEEL_UP},
    [ACTION_JOURNAL] = {KEY_TAB, KEY_J},
    [ACTION_PAUSE] = {KEY_ESCAPE},
    [ACTION_DEBUG] = {KEY_F3},
    [ACTION_FULL_SCREEN] = {KEY_F11},
    [ACTION_MENU_UP] = {KEY_UP, KEY_W, KEY_WHEEL_UP},
    [ACTION_MENU_DOWN] = {KEY_DOWN, KEY_S, KEY_WHEEL_DOWN},
    [ACTION_MENU_LEFT] = {KEY_LEFT, KEY_A},
    [ACTION_MENU_RIGHT] = {KEY_RIGHT, KEY_D},
    [ACTION_MENU_CONFIRM] = {KEY_ENTER, KEY_SPACE, KEY_KEYPAD_ENTER},
    [ACTION_MENU_BACK] = {KEY_ESCAPE, KEY_BACKSPACE},
    [ACTION_MENU_CLICK] = {KEY_MOUSE_LEFT},
}};

static ActionSet actions_of(const Bindings *bindings, Key key) {
    ActionSet actions = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (bindings->keys[action][i] == key) actions |= 1u << action;
    return actions;
}

void input_key(Input *input, Key key, bool down) {
    if (key == KEY_NONE || key >= KEY_COUNT) return;
    if (down && !input->down[key]) {
        input->pressed |= actions_of(&input->bindings, key);
        input->repeating = key;
        // Without a window manager, nothing else ever says that the focus is back.
        input->unfocused = false;
    } else if (down && key == input->repeating) {
        input->repeated |= actions_of(&input->bindings, key);
    }
    input->down[key] = down;
}

void input_look(Input *input, Vec2 counts) {
    input->look_counts = vec2_add(input->look_counts, counts);
}

void input_point(Input *input, Vec2 at_px) {
    input->pointer_px = at_px;
    input->pointer_moved = true;
}

void input_focus(Input *input, bool focused) {
    input->unfocused = !focused;
    if (!focused) memset(input->down, 0, sizeof input->down);
}

ActionSet input_held(const Input *input) {
    ActionSet held = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (input->down[input->bindings.keys[action][i]]) held |= 1u << action;
    return held;
}

void input_end_frame(Input *input) {
    input->pressed = input->repeated = 0;
    input->look_counts = (Vec2){0, 0};
    input->pointer_moved = false;
}

void input_change_screen(Input *input) {
    if (input_pressed(input, ACTION_MENU_CLICK)) input->down[KEY_MOUSE_LEFT] = false;
    input->repeating = KEY_NONE;
    input_end_frame(input);
}
