// body.h: the player as they feel themselves: an eye that bobs, dips and flinches, and hands whose
// flashlight and tools trail a little behind it.
#pragma once

#include "view/show/moment.h"
#include "view/view.h"

// All of it is blended between ticks, so all of it is floats.
typedef enum {
    FEEL_GROUND_M,
    FEEL_STRIDE_RAD, // half a turn a step
    FEEL_PACE,       // 0 standing, 1 walking, more sprinting
    FEEL_KICK_RAD,   // the eye's nod on a spring
    FEEL_SHAKE,
    FEEL_FALLEN,
    FEEL_LAG_YAW_RAD,
    FEEL_LAG_PITCH_RAD,
    FEEL_FOCUS,
    FEEL_BRIGHTNESS,
    FEEL_CALM_BRIGHTNESS, // stands in for that where flashes are not wanted
    FEEL_SHOVEL_OUT,
    FEEL_DETECTOR_OUT,
    FEEL_STROKE, // through a dig, 0 to 1
    FEEL_NEEDLE,
    FEEL_BEEP,
    FEEL_COUNT
} Feel;

typedef struct {
    float before[FEEL_COUNT], now[FEEL_COUNT];
    float kick_rad_s;
    Timer blink; // keeps a hammered button from strobing the flashlight
    const Rigid *tools[TOOL_COUNT], *spadeful;
    const Texture *lens_pattern;
} Body;

Body body_start(const Stage *stage, const Snapshot *first);
void body_tick(Body *body, const Tick *tick);

static inline float body_feel(const Body *body, const Moment *moment, Feel feel) {
    if (feel == FEEL_BRIGHTNESS && moment->comfort.no_flashes) feel = FEEL_CALM_BRIGHTNESS;
    return lerp(body->before[feel], body->now[feel], moment->blend);
}

// Sets the scene's camera and spotlight.
void body_aim(const Body *body, const Moment *moment, const ViewFrame *frame);

// hands.c
void body_show_hands(const Body *body, const Moment *moment);

// Where the flashlight's fist is, in the camera's axes.
Vec3 body_flashlight_at(const Body *body, const Moment *moment);
