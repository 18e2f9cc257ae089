// settings.h: what the options pages change. settings_file.h keeps it between visits.
#pragma once

#include "app/input.h"
#include "audio/audio.h"
#include "render/render.h"
#include "sim/sim.h"
#include "view/comfort.h"

typedef struct {
    // Controls
    Bindings bindings;
    float sensitivity, pad_sensitivity; // as on their sliders, 0 to 1
    bool invert_y;
    bool toggle_sprint, toggle_beam; // a press turns it on, and the next turns it off
    float dead_zone;                 // of a stick's travel, 0 to 0.5
    float response_curve;            // the power that a stick's tilt is raised to, 1 to 3
    float rumble;                    // 0 to 1
    bool aim_assist;

    // Display
    bool full_screen, vsync;
    int32_t mode_width_px, mode_height_px; // of the full screen; 0 keeps the desktop's
    int32_t frame_cap_hz;                  // 0 is none
    float field_of_view_deg;               // across a 16:9 window, 60 to 110
    bool auto_quality;                     // overrides the next two
    Quality quality;
    float render_scale; // 0.25 to 1
    bool calibrated;    // the brightness has been set once

    // Sound
    Volumes volumes;
    Headphones headphones;

    // Accessibility
    Comfort comfort;
    float game_speed; // 0.5 to 1
    bool no_tide;
    char language[8]; // such as "de"; "" follows the system

    // Play
    Difficulty difficulty;
    bool race_best; // shows the best run as a faint figure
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
