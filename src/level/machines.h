// machines.h: what the rules and the view agree on about floods, shots and hoists.
#pragma once

#include "level/level.h"

#define HOIST_UP 0.85f // of a hoist's progress is the lift; through the rest, its model opens

static inline bool part_is_machine(const Part *part, MachineMode mode) {
    return part->kind == PART_MACHINE && part->mode == mode;
}

// With the tide in, and the flood too.
static inline float level_highest_sea_m(const Level *level) {
    float height_m = level->tide_m;
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (part_is_machine(&level->parts.items[i], MACHINE_FLOOD))
            height_m += level->parts.items[i].height_m;
    return height_m;
}
