// settings.h: what the options pages change. Its fields are the rows of option_table.h, and
// settings_file.h keeps it between visits.
#pragma once

#include "audio/audio.h"
#include "input/control_options.h"
#include "input/input.h"
#include "render/render.h"
#include "scene/comfort.h"
#include "sim/sim.h"

typedef char LanguageCode[8]; // such as "de"

typedef struct {
    Bindings bindings;
    ControlOptions controls;
    Volumes volumes;
    Comfort comfort;
#define OPTION(type, field, ...) type field;
#define MEMBER(...)
#include "profile/settings/option_table.h"
} Settings;

Settings settings_default(void);

// In English: "Story", "Normal" or "Nightmare".
const char *difficulty_title(Difficulty difficulty);

// A wider window shows more at the sides, and no less above and below.
static inline float settings_vertical_fov_rad(const Settings *settings) {
    return 2 * atanf(tanf(settings->field_of_view_deg * RAD_PER_DEG / 2) * 9 / 16);
}
