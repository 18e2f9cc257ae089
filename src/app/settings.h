// settings.h: what the options page changes.
#pragma once

#include "audio/audio.h"
#include "render/render.h"

typedef struct {
    float sensitivity; // as on its slider, 0 to 1
    bool invert_y;
    Volumes volumes;
    Headphones headphones;
    Quality quality;
    bool full_screen;
} Settings;

#define DEFAULT_SETTINGS ((Settings){.sensitivity = 0.5f, .volumes = {1, 0.8f, 1}})

// From a quarter of the usual speed to four times it, evenly to the hand.
static inline float settings_look_speed(const Settings *settings) {
    return exp2f(4 * settings->sensitivity - 2);
}
