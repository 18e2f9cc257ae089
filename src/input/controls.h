// controls.h: from actions, which arrive once a frame, to Commands, of which the sim takes one a
// tick. A frame may hold several ticks or none, and the player must not be able to tell.
#pragma once

#include "input/control_options.h"
#include "input/input.h"
#include "sim/snapshot.h"

// These three are at the usual sensitivity.
#define LOOK_RAD_PER_COUNT 0.0022f
#define STICK_TURN_RAD_PER_S 3.4f
#define KEY_TURN_RAD_PER_S 2.8f

typedef struct {
    float yaw_rad, pitch_rad;               // where the camera looks, without waiting for a tick
    float yaw_before_rad, pitch_before_rad; // and where it looked a frame ago
    float key_turning_s;                    // how long a turning key has been down
    Vec2 stick_walk;                        // right and back
    Tool tool;
    ActionSet held;
    ActionSet latched; // pressed since the last tick, so that the shortest tap still counts
    ActionSet toggled; // on until the next press
    bool was_walking;
    bool aims_coarsely; // by stick, keys or finger, and not by mouse
} Controls;

Controls controls_start(const PlayerSnapshot *player);

// The actions that a press turns on and the next turns off.
ActionSet controls_toggling(const Input *input, const ControlOptions *options);

// Once a frame, before its ticks.
void controls_read(Controls *controls, const Input *input, const ControlOptions *options,
                   const PlayerSnapshot *player);

// Adds to this frame's turn, right and up.
void controls_turn(Controls *controls, Vec2 turn_rad);

// Once a tick. `frame_share`, from 0 to 1, is when in the frame the tick falls: a turn is spread
// over the frame's ticks, so walking a curve follows the same path at any frame rate.
Command controls_command(Controls *controls, float frame_share);

// Nothing within the round dead zone, and from there up to 1 at the rim, raised to the power
// `curve`. The direction is kept.
Vec2 stick_shaped(Vec2 tilt, float dead_zone, float curve);
