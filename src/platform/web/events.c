// Keys, the mouse and pads, from the page to the app's Input.
#include "platform/web/browser.h"

void browser_key(Page *page, int key, bool down) {
    input_key(app_input(page->app), (Key)key, down);
}

void browser_name_key(Page *page, int key, const char *printed) {
    input_name_key(app_input(page->app), (Key)key, printed);
}

void browser_mouse_button(Page *page, int button, bool down) {
    if (button < 0 || button > KEY_MOUSE_FORWARD - KEY_MOUSE_LEFT) return;
    // Fingers never come this way, so it is truly a mouse that has taken over.
    if (down && app_input(page->app)->device == DEVICE_TOUCH) {
        app_input(page->app)->device = DEVICE_KEYBOARD;
        app_input(page->app)->names_changed = true;
    }
    input_key(app_input(page->app), (Key)(KEY_MOUSE_LEFT + button), down);
}

void browser_wheel(Page *page, bool down) {
    input_key(app_input(page->app), down ? KEY_WHEEL_DOWN : KEY_WHEEL_UP, true);
    input_key(app_input(page->app), down ? KEY_WHEEL_DOWN : KEY_WHEEL_UP, false);
}

void browser_look(Page *page, float right, float down) {
    input_look(app_input(page->app), (Vec2){right, down});
}

void browser_point(Page *page, float x_px, float y_px) {
    input_point(app_input(page->app), (Vec2){x_px, y_px});
}

void browser_focus(Page *page, bool focused) { input_focus(app_input(page->app), focused); }

void browser_pad_sticks(Page *page, int family, float left_x, float left_y, float right_x,
                        float right_y) {
    input_pad_family(app_input(page->app), (PadFamily)family);
    input_stick(app_input(page->app), STICK_LEFT, (Vec2){left_x, left_y});
    input_stick(app_input(page->app), STICK_RIGHT, (Vec2){right_x, right_y});
}

void browser_pad_button(Page *page, int button, float pull) {
    Key key = (Key)(KEY_PAD_SOUTH + button);
    if (key == KEY_PAD_LEFT_TRIGGER || key == KEY_PAD_RIGHT_TRIGGER)
        input_trigger(app_input(page->app), key, pull);
    else
        input_key(app_input(page->app), key, pull > 0.5f);
}

void browser_pad_lost(Page *page) { input_pad_lost(app_input(page->app)); }
