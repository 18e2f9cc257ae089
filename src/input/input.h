// input.h: what the player is doing, as the platform reports it, turned into named actions. The
// platform passes on raw keys, buttons and sticks, and decides nothing.
#pragma once

#include "base/vec.h"
#include "input/bindings.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_TOUCH } InputDevice;
typedef enum { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_FAMILY_COUNT } PadFamily;

// A pad's sticks go through the bindings. The one that is drawn on a touch screen always walks.
typedef enum { STICK_LEFT, STICK_RIGHT, STICK_TOUCH, STICK_COUNT } Stick;

typedef struct {
    Bindings bindings;
    bool down[KEY_COUNT];
    bool spent[KEY_COUNT]; // still down from closing a screen, and counts for nothing
    ActionSet touched;     // held down on a touch screen
    Vec2 sticks[STICK_COUNT];
    Key repeating;     // the latest key pressed, which alone may repeat
    float repeat_in_s; // if it is a pad's
    bool unfocused;
    Vec2 pointer_px;
    InputDevice device; // the one used last
    PadFamily pad_family;
    char printed[KEYBOARD_KEY_COUNT][24]; // on each key in the player's layout; "" if not known

    // Since the last frame:
    float elapsed_s;
    ActionSet pressed, repeated;
    Key struck;       // the latest key to go down, whether or not it is bound
    Vec2 look_counts; // the mouse's own movement, right and down
    bool pointer_moved;
    bool pad_lost;
    bool names_changed; // prompts should name other keys
} Input;

// For the platform:

// A keyboard's key that goes down while it is down is the auto-repeat. A pad's may be reported on
// every frame.
void input_key(Input *input, Key key, bool down);
void input_look(Input *input, Vec2 counts); // a mouse's movement, or a finger's
void input_point(Input *input, Vec2 at_px);
void input_focus(Input *input, bool focused); // losing it lets go of every key

// What is printed on a key of the keyboard. Those that are never named go as in the US.
void input_name_key(Input *input, Key key, const char *printed);

// From -1 to 1, right and down, with no dead zone. It stays there until it is reported again.
void input_stick(Input *input, Stick stick, Vec2 tilt);
void input_trigger(Input *input, Key trigger, float pull); // 0 to 1
void input_pad_family(Input *input, PadFamily family);     // of the pad in use
void input_pad_lost(Input *input);                         // lets go of all of it, and pauses play

// A touch screen's buttons ask for their actions directly.
void input_touch(Input *input, Action action, bool down);

// For the app:

// A pad has no auto-repeat of its own, so it is given one here.
void input_begin_frame(Input *input, float elapsed_s);

// Walking and looking by stick are not among these: they are a matter of degree.
ActionSet input_held(const Input *input);

// How far the stick that is bound to the action is tilted its way, from 0 to 1.
float input_tilt(const Input *input, Action action);

static inline bool input_pressed(const Input *input, Action action) {
    return action_in(input->pressed, action);
}

static inline bool input_works_menu(const Input *input) {
    return input->pressed >> ACTION_MENU_UP != 0;
}

// The same, less the keys that only a form has a use for.
static inline bool input_navigates_menu(const Input *input) {
    return input->pressed & (MENU_MOVING_ACTIONS | MENU_CLOSING_ACTIONS);
}

// Forgets what has been acted on.
void input_end_frame(Input *input);

// Keeps the press that closed one screen from acting on the next: clicking Resume must not beam.
// Other keys that are held stay held, so a walk goes on after a page has been read.
void input_change_screen(Input *input);
