#include "ui/touch.h"

#include "input/controls.h"

#define STICK_SHARE 0.42f // of the window's width, from the left
#define STICK_DEAD_ZONE 0.12f
#define BUTTON_GRACE 14.0f // a thumb that lands this far outside a button still meant it
#define TAP_SLOP 22.0f
#define SWIPE_STEP_DOWN TOUCH_TARGET // a menu's row
#define SWIPE_STEP_ACROSS 150.0f

static const Action ACTIONS[TOUCH_BUTTON_COUNT] = {
    [TOUCH_BEAM] = ACTION_BEAM,      [TOUCH_DIG] = ACTION_PRIMARY,
    [TOUCH_TOOL] = ACTION_NEXT_TOOL, [TOUCH_BATTERY] = ACTION_BATTERY,
    [TOUCH_RUN] = ACTION_SPRINT,     [TOUCH_JOURNAL] = ACTION_JOURNAL,
    [TOUCH_PAUSE] = ACTION_PAUSE,    [TOUCH_BACK] = ACTION_MENU_BACK,
    [TOUCH_USE] = ACTION_INTERACT};

static void strike(const TouchContext *context, Action action) {
    input_touch(context->input, action, true);
    input_touch(context->input, action, false);
}

static void set_running(const TouchContext *context, bool running) {
    context->touch->running = running;
    input_touch(context->input, ACTION_SPRINT, running);
}

static bool has_role(const Touch *touch, FingerRole role) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (touch->fingers[i].role == role) return true;
    return false;
}

bool touch_is_down(const Touch *touch) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (touch->fingers[i].role != ROLE_NONE) return true;
    return false;
}

static TouchButton button_at(const TouchContext *context, Vec2 at, Rect window) {
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        TouchPlace place = touch_place(context, button, window);
        if (place.radius > 0 && vec2_distance(at, place.centre) < place.radius + BUTTON_GRACE)
            return button;
    }
    return TOUCH_BUTTON_COUNT;
}

static void press(const TouchContext *context, TouchButton button) {
    if (button == TOUCH_DIG) strike(context, ACTION_SHOVEL);
    if (button == TOUCH_RUN)
        set_running(context, !context->touch->running);
    else
        input_touch(context->input, ACTIONS[button], true);
}

static void land(const TouchContext *context, Finger *finger, Rect window) {
    finger->button = button_at(context, finger->at, window);
    if (finger->button != TOUCH_BUTTON_COUNT) {
        finger->role = ROLE_BUTTON;
        press(context, finger->button);
    } else if (context->player) {
        bool on_left = finger->at.x < window.x + STICK_SHARE * window.width;
        finger->role = on_left && !has_role(context->touch, ROLE_STICK) ? ROLE_STICK : ROLE_LOOK;
    } else {
        finger->role = ROLE_TAP;
    }
}

static void steer(const TouchContext *context, Finger *finger) {
    Vec2 offset = vec2_sub(finger->at, finger->origin);
    float reach = vec2_length(offset) / TOUCH_STICK_RADIUS;
    // The stick follows a thumb that slides off it, so that turning back is never far.
    if (reach > 1) finger->origin = vec2_add_scaled(finger->at, offset, -1 / reach);
    Vec2 tilt = stick_shaped(vec2_scale(offset, 1 / TOUCH_STICK_RADIUS), STICK_DEAD_ZONE, 1);
    input_stick(context->input, STICK_TOUCH, tilt);
}

// The page follows the finger, so a swipe up is the way down.
static void swipe(const TouchContext *context, Finger *finger) {
    Vec2 way = vec2_sub(finger->at, finger->origin);
    if (vec2_length(way) > TAP_SLOP) finger->role = ROLE_SWIPE;
    bool upright = fabsf(way.y) > SWIPE_STEP_DOWN && fabsf(way.y) > fabsf(way.x);
    if (upright && context->menu->is_form)
        context->input->struck = way.y < 0 ? KEY_WHEEL_DOWN : KEY_WHEEL_UP; // which scrolls it
    else if (upright)
        strike(context, way.y < 0 ? ACTION_MENU_DOWN : ACTION_MENU_UP);
    else if (fabsf(way.x) > SWIPE_STEP_ACROSS)
        strike(context, way.x < 0 ? ACTION_MENU_RIGHT : ACTION_MENU_LEFT);
    else
        return;
    finger->origin = finger->at;
}

// Only a finger that sets off along a slider takes hold of it, so that a form can be scrolled from
// anywhere.
static void grip_slider(const TouchContext *context, Finger *finger) {
    const Menu *menu = context->menu;
    const MenuItem *slider = menu_track_at(menu, finger->origin);
    Vec2 way = vec2_sub(finger->at, finger->origin);
    if (!slider || vec2_length(way) <= TAP_SLOP || menu_track_at(menu, finger->at) != slider)
        return;
    if ((fabsf(way.x) > fabsf(way.y)) != (slider->track.width > slider->track.height)) return;
    finger->role = ROLE_SLIDER;
    input_touch(context->input, ACTION_MENU_CLICK, true);
}

static void move(const TouchContext *context, Finger *finger, Vec2 step, Vec2 at_px) {
    // The thumb that holds the beam or the shovel also aims it.
    bool aims = finger->role == ROLE_BUTTON && finger->button <= TOUCH_USE;
    if (finger->role == ROLE_LOOK || aims)
        input_look(context->input, vec2_scale(step, TOUCH_LOOK_COUNTS_PER_UNIT));
    if (finger->role == ROLE_STICK) steer(context, finger);
    if (finger->role == ROLE_TAP) grip_slider(context, finger);
    if (finger->role == ROLE_SLIDER) input_point(context->input, at_px);
    if (finger->role == ROLE_TAP || finger->role == ROLE_SWIPE) swipe(context, finger);
}

static void tap(const TouchContext *context, Vec2 at_px) {
    input_point(context->input, at_px);
    // A menu that waits for a key to bind may never get one.
    if (context->menu->listening)
        context->input->struck = KEY_ESCAPE;
    else
        strike(context, ACTION_MENU_CLICK);
}

static void lift(const TouchContext *context, Finger *finger) {
    if (finger->role == ROLE_STICK) {
        input_stick(context->input, STICK_TOUCH, (Vec2){0, 0});
        set_running(context, false);
    }
    if (finger->role == ROLE_SLIDER) input_touch(context->input, ACTION_MENU_CLICK, false);
    // One thumb pulls and the other beams, so none is left for Use: letting go slams.
    if (finger->role == ROLE_BUTTON && finger->button == TOUCH_BEAM && context->player &&
        context->player->act.kind == ACT_SLAM)
        strike(context, ACTION_INTERACT);
    if (finger->role == ROLE_BUTTON && finger->button != TOUCH_RUN)
        input_touch(context->input, ACTIONS[finger->button], false);
    finger->role = ROLE_NONE;
}

static Finger *find(Touch *touch, int32_t id, bool lifted) {
    for (int i = 0; i < MAX_FINGERS; i++) {
        Finger *finger = &touch->fingers[i];
        if (lifted ? finger->role == ROLE_NONE : finger->role != ROLE_NONE && finger->id == id)
            return finger;
    }
    return NULL;
}

void touch_finger(const TouchContext *context, int32_t id, FingerPhase phase, Vec2 at_px,
                  int width_px, int height_px) {
    Finger *finger = find(context->touch, id, phase == FINGER_DOWN);
    if (!finger) return;
    Vec2 at = canvas_point(width_px, height_px, at_px);
    if (phase == FINGER_DOWN) {
        context->input->names_changed |= context->input->device != DEVICE_TOUCH;
        context->input->device = DEVICE_TOUCH;
        *finger = (Finger){id, .origin = at, .at = at};
        land(context, finger, touch_window(width_px, height_px));
    } else if (phase == FINGER_MOVED) {
        Vec2 step = vec2_sub(at, finger->at);
        finger->at = at;
        move(context, finger, step, at_px);
    } else {
        if (phase == FINGER_UP && finger->role == ROLE_TAP) tap(context, at_px);
        lift(context, finger);
    }
}
