// control_options.h: the settings that change how input becomes a Command.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    float sensitivity, pad_sensitivity; // as on their sliders, 0 to 1
    float dead_zone;                    // of a stick's travel
    float response_curve;               // the power that a stick's tilt is raised to
    bool invert_y;
    bool toggle_sprint, toggle_beam; // a press turns it on, and the next turns it off
} ControlOptions;

// From a quarter of the usual speed to four times it, evenly to the hand.
static inline float controls_look_speed(const ControlOptions *options) {
    return exp2f(4 * options->sensitivity - 2);
}

// The same for a stick or the turning keys, from a half to twice.
static inline float controls_turn_speed(const ControlOptions *options) {
    return exp2f(2 * options->pad_sensitivity - 1);
}
