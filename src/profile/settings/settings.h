// settings.h: what the options pages change. Its fields are the rows of option_table.h, and
// settings_file.h keeps it between visits.
#pragma once

#include "input/input.h"
#include "audio/audio.h"
#include "render/render.h"
#include "sim/sim.h"
#include "scene/comfort.h"

typedef char LanguageCode[8]; // such as "de"

typedef struct {
    Bindings bindings;
    Volumes volumes;
    Comfort comfort;
#define OPTION(type, field, ...) type field;
#define MEMBER(...)
#include "profile/settings/option_table.h"
} Settings;

Settings settings_default(void);

// From a quarter of the usual speed to four times it, evenly to the hand.
static inline float settings_look_speed(const Settings *settings) {
    return exp2f(4 * settings->sensitivity - 2);
}

// The same for a stick or the turning keys, from a half to twice.
static inline float settings_turn_speed(const Settings *settings) {
    return exp2f(2 * settings->pad_sensitivity - 1);
}

// A wider window shows more at the sides, and no less above and below.
static inline float settings_vertical_fov_rad(const Settings *settings) {
    return 2 * atanf(tanf(settings->field_of_view_deg * RAD_PER_DEG / 2) * 9 / 16);
}
