#include "ui/key_names.h"

#include <ctype.h>

#include "ui/screen.h"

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

static const char *stick_name(Key key) {
    return key < KEY_RIGHT_STICK_UP ? tr("Left stick") : tr("Right stick");
}

static Phrase pad_key_name(Key key, PadFamily family) {
    static const char *const ARROWS[] = {"↑", "↓", "←", "→"};
    if (key < KEY_PAD_UP) return phrase_of(PAD_BUTTONS[family][key - KEY_PAD_SOUTH]);
    const char *arrow = ARROWS[(key - KEY_PAD_UP) % COUNT_OF(ARROWS)];
    return key_is_on_stick(key) ? TR_FILL("{1} {2}", stick_name(key), arrow) : phrase_of(arrow);
}

Phrase key_name(const App *app, Key key) {
    if (NAMED_KEYS[key]) return phrase_of(tr(NAMED_KEYS[key]));
    if (key_is_on_pad(key)) return pad_key_name(key, app->input.pad_family);
    if (key > KEY_KEYPAD_ENTER && key <= KEY_KEYPAD_ENTER + 10)
        return TR_FILL("Num {1}", phrase_number((key - KEY_KEYPAD_ENTER) % 10).text);
    // The row of digits is known by them even where, as on AZERTY, they need Shift.
    bool digit = key >= KEY_1 && key < KEY_ENTER;
    const char *printed = app->devices.key_name && !digit ? app->devices.key_name(key) : NULL;
    if (printed && *printed) return phrase_of(printed);

    Phrase name = phrase_of(key_token(key) ? key_token(key) : "?");
    for (char *c = name.text; *c; c++)
        if (*c == '_') *c = ' ';
    name.text[0] = (char)toupper(name.text[0]);
    return name;
}

void key_names_refresh(App *app) {
    const Bindings *bindings = &app->input.bindings;
    bool on_pad = app->input.device == DEVICE_PAD;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Key key = bindings_first_key(bindings, action, on_pad);
        if (key == KEY_NONE) key = bindings_first_key(bindings, action, !on_pad);
        bool whole_stick = key_is_on_stick(key) && action <= ACTION_LOOK_DOWN;
        app->key_names[action] = whole_stick ? phrase_of(stick_name(key)) : key_name(app, key);
        if (app->input.device == DEVICE_TOUCH && touch_name(action))
            app->key_names[action] = phrase_of(tr(touch_name(action)));
    }
    app->input.names_changed = false;
}
