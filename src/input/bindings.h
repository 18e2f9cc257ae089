// bindings.h: the named actions, and which keys ask for them. The player may rebind every action of
// the game. The menus' own keys are fixed, and Escape and Start always pause, so that no set of
// bindings can put the options out of reach.
#pragma once

#include "input/keys.h"

typedef enum {
    ACTION_FORWARD,
    ACTION_LEFT,
    ACTION_BACKWARD,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_SPRINT,
    ACTION_PRIMARY, // beams, or digs when the shovel is in hand
    ACTION_BEAM,
    ACTION_INTERACT, // what prompts call Use
    ACTION_BATTERY,
    ACTION_FLASHLIGHT, // these three are in the order of Tool
    ACTION_SHOVEL,
    ACTION_DETECTOR,
    ACTION_NEXT_TOOL,
    ACTION_PREVIOUS_TOOL,
    ACTION_JOURNAL,
    ACTION_MAP,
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
    ACTION_MENU_CLEAR,
    ACTION_MENU_PREVIOUS_TAB,
    ACTION_MENU_NEXT_TAB,
    ACTION_COUNT
} Action;

enum { BOUND_ACTION_COUNT = ACTION_MENU_UP }; // those that the player can rebind

// Their words in the settings file, such as "turn_left".
extern const char *const ACTION_TOKENS[BOUND_ACTION_COUNT];

typedef uint64_t ActionSet; // a bit for each
_Static_assert(ACTION_COUNT <= 64, "an ActionSet is too small");
#define ACTION_BIT(action) ((ActionSet)1 << (action))
#define ACTIONS_BEFORE(action) (ACTION_BIT(action) - 1)

#define MENU_MOVING_ACTIONS                                                                        \
    (ACTION_BIT(ACTION_MENU_UP) | ACTION_BIT(ACTION_MENU_DOWN) | ACTION_BIT(ACTION_MENU_LEFT) |    \
     ACTION_BIT(ACTION_MENU_RIGHT))
#define MENU_CLOSING_ACTIONS                                                                       \
    (ACTION_BIT(ACTION_MENU_CONFIRM) | ACTION_BIT(ACTION_MENU_BACK) | ACTION_BIT(ACTION_MENU_CLICK))

static inline bool action_in(ActionSet set, Action action) { return set >> action & 1; }

// An action has two slots for the keyboard and the mouse, and the last for the pad.
enum { PAD_SLOT = 2, KEYS_PER_ACTION = 3 };

typedef struct {
    Key keys[BOUND_ACTION_COUNT][KEYS_PER_ACTION];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

// Whether the key may be put in that slot. KEY_NONE, which clears it, always may.
bool binding_allowed(Action action, int slot, Key key);

// A browser keeps Ctrl+W and its like for itself, and no page can stop them.
static inline bool key_is_browsers(Key key) {
    return key == KEY_LEFT_CTRL || key == KEY_RIGHT_CTRL;
}

// Where the stored bindings have such a key, these have the slot's usual key if that is free.
Bindings bindings_for_browser(const Bindings *stored);

// Everything that the key asks for, in play and in the menus.
ActionSet bindings_actions(const Bindings *bindings, Key key);

// The other actions of the game that share the key in this slot.
ActionSet bindings_conflicts(const Bindings *bindings, Action action, int slot);

// The key that prompts name for any action, or KEY_NONE if the device has none for it.
Key bindings_first_key(const Bindings *bindings, Action action, bool on_pad);
