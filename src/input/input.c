#include "input/input.h"

#include <stdio.h>
#include <string.h>

// A stick or a trigger must come back some way before it lets go, or it would chatter at the edge.
#define STICK_PRESSES_AT 0.6f
#define STICK_RELEASES_AT 0.4f
#define TRIGGER_PRESSES_AT 0.3f
#define TRIGGER_RELEASES_AT 0.2f

#define REPEAT_DELAY_S 0.4f
#define REPEAT_PERIOD_S 0.09f

enum { WAYS_PER_STICK = 4 };
#define MATTERS_OF_DEGREE ACTIONS_BEFORE(ACTION_LOOK_DOWN + 1)

static ActionSet actions_of(const Input *input, Key key) {
    ActionSet actions = bindings_actions(&input->bindings, key);
    return key_is_on_stick(key) ? actions & ~(ActionSet)MATTERS_OF_DEGREE : actions;
}

static void use_device(Input *input, InputDevice device) {
    input->names_changed |= device != input->device;
    input->device = device;
}

void input_key(Input *input, Key key, bool down) {
    if (key == KEY_NONE || key >= KEY_COUNT) return;
    if (down && !input->down[key]) {
        input->pressed |= actions_of(input, key);
        input->struck = input->repeating = key;
        input->repeat_in_s = REPEAT_DELAY_S;
        input->spent[key] = false;
        // Without a window manager, nothing else ever says that the focus is back.
        input->unfocused = false;
        // A tap on a menu arrives as a click.
        if (key != KEY_MOUSE_LEFT || input->device != DEVICE_TOUCH)
            use_device(input, key_is_on_pad(key) ? DEVICE_PAD : DEVICE_KEYBOARD);
    } else if (down && key == input->repeating && !key_is_on_pad(key)) {
        input->repeated |= actions_of(input, key);
    }
    input->down[key] = down;
}

void input_name_key(Input *input, Key key, const char *printed) {
    if (key >= KEYBOARD_KEY_COUNT || strcmp(input->printed[key], printed) == 0) return;
    snprintf(input->printed[key], sizeof input->printed[key], "%s", printed);
    input->names_changed = true;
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
    if (focused) return;
    memset(input->down, 0, sizeof input->down);
    memset(input->sticks, 0, sizeof input->sticks);
    input->touched = 0;
}

static float tilt_toward(const Input *input, Key stick_key) {
    static const Vec2 WAYS[WAYS_PER_STICK] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    int index = stick_key - KEY_LEFT_STICK_UP;
    return saturate(vec2_dot(input->sticks[index / WAYS_PER_STICK], WAYS[index % WAYS_PER_STICK]));
}

void input_stick(Input *input, Stick stick, Vec2 tilt) {
    input->sticks[stick] = tilt;
    if (stick == STICK_TOUCH) {
        if (vec2_length(tilt) > 0) use_device(input, DEVICE_TOUCH);
        return;
    }
    // Only the way that it leans most is pressed, so a slanting push does not move a menu twice.
    float most = max_float(fabsf(tilt.x), fabsf(tilt.y));
    for (int way = 0; way < WAYS_PER_STICK; way++) {
        Key key = (Key)(KEY_LEFT_STICK_UP + WAYS_PER_STICK * stick + way);
        float needed = input->down[key] ? STICK_RELEASES_AT : max_float(STICK_PRESSES_AT, most);
        input_key(input, key, tilt_toward(input, key) >= needed);
    }
}

void input_trigger(Input *input, Key trigger, float pull) {
    input_key(input, trigger,
              pull >= (input->down[trigger] ? TRIGGER_RELEASES_AT : TRIGGER_PRESSES_AT));
}

void input_pad_family(Input *input, PadFamily family) {
    input->names_changed |= family != input->pad_family;
    input->pad_family = family;
}

void input_pad_lost(Input *input) {
    for (int key = KEY_PAD_SOUTH; key < KEY_COUNT; key++) input->down[key] = false;
    input->sticks[STICK_LEFT] = input->sticks[STICK_RIGHT] = (Vec2){0, 0};
    input->pad_lost = true;
    if (input->device == DEVICE_PAD) use_device(input, DEVICE_KEYBOARD);
}

void input_touch(Input *input, Action action, bool down) {
    ActionSet bit = ACTION_BIT(action);
    if (down) {
        input->pressed |= bit & ~input->touched;
        input->unfocused = false;
        use_device(input, DEVICE_TOUCH);
    }
    input->touched = down ? input->touched | bit : input->touched & ~bit;
}

void input_begin_frame(Input *input, float elapsed_s) {
    input->elapsed_s = elapsed_s;
    Key key = input->repeating;
    // The time before a press is no part of how long it has been held.
    if (!key_is_on_pad(key) || !input->down[key] || key == input->struck) return;
    input->repeat_in_s -= elapsed_s;
    if (input->repeat_in_s > 0) return;
    input->repeated |= actions_of(input, key);
    input->repeat_in_s = REPEAT_PERIOD_S;
}

ActionSet input_held(const Input *input) {
    ActionSet held = input->touched;
    for (int key = 0; key < KEY_COUNT; key++)
        if (input->down[key] && !input->spent[key]) held |= actions_of(input, key);
    return held;
}

float input_tilt(const Input *input, Action action) {
    Key key = input->bindings.keys[action][PAD_SLOT];
    return key_is_on_stick(key) ? tilt_toward(input, key) : 0;
}

void input_end_frame(Input *input) {
    input->pressed = input->repeated = 0;
    input->struck = KEY_NONE;
    input->look_counts = (Vec2){0, 0};
    input->pointer_moved = input->pad_lost = false;
}

void input_change_screen(Input *input) {
    for (int key = 0; key < KEY_COUNT; key++)
        if (input->down[key] && actions_of(input, key) & input->pressed & MENU_CLOSING_ACTIONS)
            input->spent[key] = true;
    input->repeating = KEY_NONE;
    input_end_frame(input);
}
