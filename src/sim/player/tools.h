// tools.h: what a player is given at the start. The sim and the checker must agree on it.
#pragma once

#include "level/level.h"
#include "sim/command.h"

// A bit for each Tool. The theme gives a tool unless this is the level where it is found.
static inline uint8_t starting_tools(const Level *level) {
    const ThemeInfo *theme = theme_info(level->theme);
    uint8_t tools = 1 << TOOL_FLASHLIGHT;
    if (theme->starts_with_shovel && !level_find_thing(level, THING_SHOVEL))
        tools |= 1 << TOOL_SHOVEL;
    if (theme->starts_with_detector && !level_find_thing(level, THING_DETECTOR))
        tools |= 1 << TOOL_DETECTOR;
    return tools;
}
