#include "ui/screens/options/option_rows.h"

// clang-format off
#define BINDING(which, label) \
    [which] = {ROW_BINDING, label, NULL, offsetof(Settings, bindings.keys[which]), \
               sizeof(Key[KEYS_PER_ACTION]), .action = (which)}
// clang-format on

static const OptionRow BINDING_ROWS[BOUND_ACTION_COUNT] = {
    BINDING(ACTION_FORWARD, TR_LATER("Walk forward")),
    BINDING(ACTION_LEFT, TR_LATER("Step left")),
    BINDING(ACTION_BACKWARD, TR_LATER("Walk back")),
    BINDING(ACTION_RIGHT, TR_LATER("Step right")),
    BINDING(ACTION_TURN_LEFT, TR_LATER("Turn left")),
    BINDING(ACTION_TURN_RIGHT, TR_LATER("Turn right")),
    BINDING(ACTION_LOOK_UP, TR_LATER("Look up")),
    BINDING(ACTION_LOOK_DOWN, TR_LATER("Look down")),
    BINDING(ACTION_SPRINT, TR_LATER("Run")),
    BINDING(ACTION_PRIMARY, TR_LATER("Beam or dig")),
    BINDING(ACTION_BEAM, TR_LATER("Beam, whatever you hold")),
    BINDING(ACTION_INTERACT, TR_LATER("Search, use or slam")),
    BINDING(ACTION_BATTERY, TR_LATER("Spare battery")),
    BINDING(ACTION_FLASHLIGHT, TR_LATER("Flashlight")),
    BINDING(ACTION_SHOVEL, TR_LATER("Shovel")),
    BINDING(ACTION_DETECTOR, TR_LATER("Metal detector")),
    BINDING(ACTION_NEXT_TOOL, TR_LATER("Next tool")),
    BINDING(ACTION_PREVIOUS_TOOL, TR_LATER("Previous tool")),
    BINDING(ACTION_JOURNAL, TR_LATER("Journal")),
    BINDING(ACTION_MAP, TR_LATER("Map")),
    BINDING(ACTION_PAUSE, TR_LATER("Pause")),
    BINDING(ACTION_DEBUG, TR_LATER("Debug overlay")),
    BINDING(ACTION_FULL_SCREEN, TR_LATER("Full screen")),
};

const char *action_label(Action action) { return BINDING_ROWS[action].label; }

const Page PAGES[PAGE_COUNT] = {
    [PAGE_GAME] = {TR_LATER("Game"), TR_LATER("How hard the night is, and in what language.")},
    [PAGE_CONTROLS] = {TR_LATER("Controls"), TR_LATER("How the mouse and the pad feel.")},
    [PAGE_BINDINGS] = {TR_LATER("Bindings"), TR_LATER("Which key or button does what.")},
    [PAGE_DISPLAY] = {TR_LATER("Display"),
                      TR_LATER("The window, and how finely the world is drawn.")},
    [PAGE_SOUND] = {TR_LATER("Sound"), TR_LATER("Quiet, please: this is a library.")},
    [PAGE_ACCESSIBILITY] = {TR_LATER("Accessibility"),
                            TR_LATER("Ways to make the game easier on eyes, ears and hands.")},
};

static const OptionRow CALIBRATE_ROW = {
    ROW_CALIBRATE, TR_LATER("Set the brightness"),
    TR_LATER("Suits the dark of the game to your screen and your room.")};
static const OptionRow RESET_ROW = {ROW_RESET, TR_LATER("Restore the defaults"),
                                    TR_LATER("Puts everything on this page back as it came.")};

// The options by place and then in the table's order, so that two may share a place.
static const OptionRow *option_after(const OptionRow *before, int page) {
    const OptionRow *next = NULL;
    for (const OptionRow *row = OPTION_ROWS; row < OPTION_ROWS + OPTION_COUNT; row++) {
        bool later =
            !before || row->place > before->place || (row->place == before->place && row > before);
        if (row->pages >> page & 1 && later && (!next || row->place < next->place)) next = row;
    }
    return next;
}

const OptionRow *page_row(int page, int index) {
    for (int action = 0; page == PAGE_BINDINGS && action < BOUND_ACTION_COUNT; action++)
        if (index-- == 0) return &BINDING_ROWS[action];
    for (const OptionRow *row = option_after(NULL, page); row; row = option_after(row, page))
        if (index-- == 0) return row;
    if (page == PAGE_DISPLAY && index-- == 0) return &CALIBRATE_ROW;
    return index == 0 ? &RESET_ROW : NULL;
}
