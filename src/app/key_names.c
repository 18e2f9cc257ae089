// What prompts call the player's keys.
#include "app/screen.h"

// These have a name and not a letter, which is the same on every layout and needs translating.
static const char *const NAMED_KEYS[KEY_COUNT] = {
    [KEY_ENTER] = TR_LATER("Enter"),
    [KEY_ESCAPE] = TR_LATER("Esc"),
    [KEY_TAB] = TR_LATER("Tab"),
    [KEY_SPACE] = TR_LATER("Space"),
    [KEY_LEFT] = "←",
    [KEY_RIGHT] = "→",
    [KEY_UP] = "↑",
    [KEY_DOWN] = "↓",
    [KEY_LEFT_SHIFT] = TR_LATER("Shift"),
    [KEY_MOUSE_LEFT] = TR_LATER("Left mouse"),
    [KEY_MOUSE_MIDDLE] = TR_LATER("Middle mouse"),
    [KEY_MOUSE_RIGHT] = TR_LATER("Right mouse"),
    [KEY_WHEEL_UP] = TR_LATER("Wheel up"),
    [KEY_WHEEL_DOWN] = TR_LATER("Wheel down"),
};

static Phrase name_of(const App *app, Key key) {
    static const char US_LAYOUT[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";
    if (NAMED_KEYS[key]) return phrase_of(tr(NAMED_KEYS[key]));
    if (app->devices.key_name) return phrase_of(app->devices.key_name(key));
    bool printed = key >= KEY_A && key < KEY_A + sizeof US_LAYOUT - 1;
    return (Phrase){{printed ? US_LAYOUT[key - KEY_A] : '?'}};
}

void key_names_refresh(App *app) {
    for (int action = 0; action < ACTION_COUNT; action++)
        app->key_names[action] = name_of(app, app->input.bindings.keys[action][0]);
}
