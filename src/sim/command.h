// command.h: all that a player, a bot or a replay can tell the sim in one tick. Input is rounded
// to these integers before the sim sees it, so live play and playback get the same values.
#pragma once

#include <stdint.h>

#include "base/trig.h"

enum {
    BUTTON_BEAM = 1 << 0,    // hold to focus the flashlight, whatever tool is in hand
    BUTTON_SPRINT = 1 << 1,  //
    BUTTON_DIG = 1 << 2,     // hold to dig; takes the shovel in hand
    BUTTON_BATTERY = 1 << 3, // put in a spare battery
    BUTTON_USE = 1 << 4,     // press to search, work, lift, place or slam
};

typedef enum { TOOL_FLASHLIGHT, TOOL_SHOVEL, TOOL_DETECTOR, TOOL_COUNT } Tool;

enum { COMMAND_FULL_SPEED = 127 };
#define MAX_PITCH_RAD 1.45f

typedef struct {
    int8_t forward, strafe; // strafe is to the right
    uint16_t yaw_u16;       // absolute; 65536 to a turn
    int16_t pitch_i16;      // absolute; the same unit
    uint8_t buttons;
    uint8_t tool; // the Tool wanted in hand; ignored until it has been found
} Command;

static inline uint16_t yaw_to_u16(float yaw_rad) {
    return (uint16_t)floor_to_int(angle_wrap(yaw_rad) * (65536 / TAU) + 0.5f);
}
static inline int16_t pitch_to_i16(float pitch_rad) {
    return (int16_t)floor_to_int(clamp(pitch_rad, -MAX_PITCH_RAD, MAX_PITCH_RAD) * (65536 / TAU) +
                                 0.5f);
}
static inline float command_angle_rad(int32_t units) { return (float)units * (TAU / 65536); }
