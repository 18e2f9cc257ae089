// Keys, the mouse and pads, from the page to the app's Input.
#include "platform/web/browser.h"

static Input *input(void) { return app_input(browser_app); }

void browser_key(int key, bool down) { input_key(input(), (Key)key, down); }

void browser_mouse_button(int button, bool down) {
    if (button < 0 || button > KEY_MOUSE_FORWARD - KEY_MOUSE_LEFT) return;
    // Fingers never come this way, so it is truly a mouse that has taken over.
    if (down && input()->device == DEVICE_TOUCH) {
        input()->device = DEVICE_KEYBOARD;
        input()->names_changed = true;
    }
    input_key(input(), (Key)(KEY_MOUSE_LEFT + button), down);
}

void browser_wheel(bool down) {
    input_key(input(), down ? KEY_WHEEL_DOWN : KEY_WHEEL_UP, true);
    input_key(input(), down ? KEY_WHEEL_DOWN : KEY_WHEEL_UP, false);
}

void browser_look(float right, float down) { input_look(input(), (Vec2){right, down}); }

void browser_point(float x_px, float y_px) { input_point(input(), (Vec2){x_px, y_px}); }

void browser_focus(bool focused) { input_focus(input(), focused); }

void browser_pad_sticks(int family, float left_x, float left_y, float right_x, float right_y) {
    input_pad_family(input(), (PadFamily)family);
    input_stick(input(), STICK_LEFT, (Vec2){left_x, left_y});
    input_stick(input(), STICK_RIGHT, (Vec2){right_x, right_y});
}

void browser_pad_button(int button, float pull) {
    Key key = (Key)(KEY_PAD_SOUTH + button);
    if (key == KEY_PAD_LEFT_TRIGGER || key == KEY_PAD_RIGHT_TRIGGER)
        input_trigger(input(), key, pull);
    else
        input_key(input(), key, pull > 0.5f);
}

void browser_pad_lost(void) { input_pad_lost(input()); }
