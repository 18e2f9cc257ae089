// motor.h: from what a bot means to do to a Command. Human hands turn at a bounded speed, and
// their aim wanders.
#pragma once

#include "base/rng.h"
#include "base/timer.h"
#include "sim/snapshot.h"

// What it means to do this tick, in the map's terms.
typedef struct {
    Vec2 move; // of length 1 at full speed
    float yaw_rad, pitch_rad;
    bool aiming; // at a ghost
    uint8_t buttons, tool;
} Intent;

typedef struct {
    bool human;
    Rng rng;
    Vec2 wobble_rad; // of yaw and pitch
    Timer wobble, battery, use;
} Motor;

Command motor_command(Motor *motor, Intent intent, const PlayerSnapshot *player);
