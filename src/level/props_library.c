// The library's scenery. The models are in art/props.
#include "level/props.h"

static const PropInfo PROPS[] = {
    {"reading_table", MOUNT_FLOOR, SHAPE_BOX, {1.2f, 0.55f}, 0.78f, .top_m = 0.78f},
    {"floor_lamp",
     MOUNT_FLOOR,
     SHAPE_ROUND,
     {0.2f, 0.2f},
     1.75f,
     .light = {LIGHT_LAMP, 1, {0, 1.5f, 0}, {1, 0.58f, 0.24f}, 1, 6}},
};

const PropTable LIBRARY_PROPS = {PROPS, COUNT_OF(PROPS)};
