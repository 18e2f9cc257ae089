#include "ui/input_guard.h"

#define WALK_OFF_S 0.4f // for fingers to come off the walking keys
#define MASH_GAP_S 0.6f
#define MAX_GUARD_S 6.0f // whoever is still pressing by now wants to go on

#define PLAYING_ACTIONS ACTIONS_BEFORE(ACTION_JOURNAL)

void input_guard_filter(InputGuard *guard, Input *input, float age_s, float guard_s) {
    if (guard_s == 0) return;
    if (age_s < WALK_OFF_S) {
        input->pressed &= ~MENU_MOVING_ACTIONS;
        input->pointer_moved = false;
    }
    // A finger that was tapping the beam's button now taps the screen.
    bool stray = input->pressed & MENU_CLOSING_ACTIONS &&
                 (input->pressed & PLAYING_ACTIONS || input_pressed(input, ACTION_MENU_CLICK));
    bool mashing =
        age_s - guard->latest_stray_s < min_float(MASH_GAP_S, guard_s) && age_s < MAX_GUARD_S;
    if (!stray || (age_s >= guard_s && !mashing)) return;
    guard->latest_stray_s = age_s;
    input->pressed &= ~MENU_CLOSING_ACTIONS;
}
