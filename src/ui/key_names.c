#include "ui/key_names.h"

#include <ctype.h>

#include "ui/touch.h"

// These have a name and not a letter, which is the same on every layout and needs translating.
static const char *const NAMED_KEYS[KEY_COUNT] = {
    [KEY_NONE] = "—",
    [KEY_ENTER] = TR_LATER("Enter"),
    [KEY_ESCAPE] = TR_LATER("Esc"),
    [KEY_BACKSPACE] = TR_LATER("Backspace"),
    [KEY_TAB] = TR_LATER("Tab"),
    [KEY_SPACE] = TR_LATER("Space"),
    [KEY_INSERT] = TR_LATER("Insert"),
    [KEY_HOME] = TR_LATER("Home"),
    [KEY_PAGE_UP] = TR_LATER("Page up"),
    [KEY_DELETE] = TR_LATER("Delete"),
    [KEY_END] = TR_LATER("End"),
    [KEY_PAGE_DOWN] = TR_LATER("Page down"),
    [KEY_LEFT] = "←",
    [KEY_RIGHT] = "→",
    [KEY_UP] = "↑",
    [KEY_DOWN] = "↓",
    [KEY_LEFT_CTRL] = TR_LATER("Ctrl"),
    [KEY_LEFT_SHIFT] = TR_LATER("Shift"),
    [KEY_RIGHT_CTRL] = TR_LATER("Right Ctrl"),
    [KEY_RIGHT_SHIFT] = TR_LATER("Right Shift"),
    [KEY_MOUSE_LEFT] = TR_LATER("Left mouse"),
    [KEY_MOUSE_MIDDLE] = TR_LATER("Middle mouse"),
    [KEY_MOUSE_RIGHT] = TR_LATER("Right mouse"),
    [KEY_MOUSE_BACK] = TR_LATER("Mouse 4"),
    [KEY_MOUSE_FORWARD] = TR_LATER("Mouse 5"),
    [KEY_WHEEL_UP] = TR_LATER("Wheel up"),
    [KEY_WHEEL_DOWN] = TR_LATER("Wheel down"),
};

enum { PAD_BUTTON_COUNT = KEY_PAD_UP - KEY_PAD_SOUTH };

// As printed on them, from KEY_PAD_SOUTH on.
static const char *const PAD_BUTTONS[PAD_FAMILY_COUNT][PAD_BUTTON_COUNT] = {
    [PAD_XBOX] = {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS"},
    [PAD_PLAYSTATION] = {"✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3",
                         "R3"},
    [PAD_NINTENDO] = {"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "LS", "RS"},
};

static const char *stick_name(const Catalogue *language, Key key) {
    return key < KEY_RIGHT_STICK_UP ? tr(language, "Left stick") : tr(language, "Right stick");
}

static Phrase pad_key_name(const Catalogue *language, Key key, PadFamily family) {
    static const char *const ARROWS[] = {"↑", "↓", "←", "→"};
    if (key < KEY_PAD_UP) return phrase_of(PAD_BUTTONS[family][key - KEY_PAD_SOUTH]);
    const char *arrow = ARROWS[(key - KEY_PAD_UP) % COUNT_OF(ARROWS)];
    return key_is_on_stick(key) ? TR_FILL(language, "{1} {2}", stick_name(language, key), arrow)
                                : phrase_of(arrow);
}

Phrase key_name(const Catalogue *language, const Input *input, Key key) {
    if (NAMED_KEYS[key]) return phrase_of(tr(language, NAMED_KEYS[key]));
    if (key_is_on_pad(key)) return pad_key_name(language, key, input->pad_family);
    if (key > KEY_KEYPAD_ENTER && key <= KEY_KEYPAD_ENTER + 10)
        return TR_FILL(language, "Num {1}",
                       phrase_number(language, (key - KEY_KEYPAD_ENTER) % 10).text);
    // The row of digits is known by them even where, as on AZERTY, they need Shift.
    bool digit = key >= KEY_1 && key < KEY_ENTER;
    if (key < KEYBOARD_KEY_COUNT && !digit && input->printed[key][0])
        return phrase_of(input->printed[key]);

    Phrase name = phrase_of(key_token(key) ? key_token(key) : "?");
    for (char *c = name.text; *c; c++)
        if (*c == '_') *c = ' ';
    name.text[0] = (char)toupper(name.text[0]);
    return name;
}

void key_names_refresh(const Catalogue *language, KeyNames *names, const Input *input) {
    bool on_pad = input->device == DEVICE_PAD;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Key key = bindings_first_key(&input->bindings, action, on_pad);
        if (key == KEY_NONE) key = bindings_first_key(&input->bindings, action, !on_pad);
        bool whole_stick = key_is_on_stick(key) && action <= ACTION_LOOK_DOWN;
        names->of_action[action] =
            whole_stick ? phrase_of(stick_name(language, key)) : key_name(language, input, key);
        if (input->device == DEVICE_TOUCH && touch_name(action))
            names->of_action[action] = phrase_of(tr(language, touch_name(action)));
    }
}

// NULL when nothing does it.
static const char *bound_key(const KeyNames *names, const Input *input, Action action) {
    bool bound = (input->device == DEVICE_TOUCH && touch_name(action)) ||
                 bindings_first_key(&input->bindings, action, false) != KEY_NONE ||
                 bindings_first_key(&input->bindings, action, true) != KEY_NONE;
    return bound ? names->of_action[action].text : NULL;
}

HudKeys key_names_for_hud(const KeyNames *names, const Input *input, ActionSet toggles) {
    HudKeys keys = {
        .use = bound_key(names, input, ACTION_PRIMARY),
        .beam = bound_key(names, input, ACTION_BEAM),
        .interact = bound_key(names, input, ACTION_INTERACT),
        .sprint = bound_key(names, input, ACTION_SPRINT),
        .battery = bound_key(names, input, ACTION_BATTERY),
        .journal = bound_key(names, input, ACTION_JOURNAL),
        .by_touch = input->device == DEVICE_TOUCH,
        .map = bound_key(names, input, ACTION_MAP),
        .look = input->device == DEVICE_PAD ? names->of_action[ACTION_TURN_RIGHT].text : NULL,
        .beam_toggles = action_in(toggles, ACTION_BEAM),
        .sprint_toggles = action_in(toggles, ACTION_SPRINT),
    };
    for (int i = 0; i < 4; i++) keys.move[i] = bound_key(names, input, ACTION_FORWARD + i);
    for (int i = 0; i < TOOL_COUNT; i++) {
        keys.tools[i] = bound_key(names, input, ACTION_FLASHLIGHT + i);
        if (!keys.tools[i]) keys.tools[i] = bound_key(names, input, ACTION_NEXT_TOOL);
    }
    return keys;
}
