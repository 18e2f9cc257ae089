// What the library's hauntings play with.
#include "content/props/props.h"

#define KEY MOUNT_FLOOR, SHAPE_NONE, {0.18f, 0.31f}, 0.15f

// clang-format off
static const PropInfo PROPS[] = {
    {"ships_log", MOUNT_FLOOR, SHAPE_NONE, {0.24f, 0.2f}, 0.45f},
    {"chair_tower", MOUNT_FLOOR, SHAPE_NONE, {0.45f, 0.45f}, 2.9f},
    // Its keys stand 0.4 m apart, and 0.69 m in front of its middle.
    {"grand_piano", MOUNT_FLOOR, SHAPE_BOX, {1.15f, 1}, 1.1f, .top_m = 0.72f},
    {"piano_key_1", KEY},
    {"piano_key_2", KEY},
    {"piano_key_3", KEY},
    {"piano_key_4", KEY},
    {"piano_key_5", KEY},
};
// clang-format on

const PropTable HAUNT_PROPS = {PROPS, COUNT_OF(PROPS)};
