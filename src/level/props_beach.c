// The beach's scenery. The models are in art/props.
#include "level/props.h"

static const PropInfo PROPS[] = {
    {"barrel", MOUNT_FLOOR, SHAPE_ROUND, {0.38f, 0.38f}, 0.95f, .top_m = 0.95f},
};

const PropTable BEACH_PROPS = {PROPS, COUNT_OF(PROPS)};
