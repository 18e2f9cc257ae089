// lamp_map.h: a level's lamps, listed, and for each cell the few whose pools reach it. It follows
// from the level alone, and makes "is this in lamplight?" cost the same with one lamp or a
// thousand.
#pragma once

#include "sim/space/space.h"

enum { LAMPS_PER_CELL = 4 };

typedef struct {
    uint32_t prop;
    Vec2 at_m;
    float pool_m;
    uint32_t room;
} MappedLamp;

typedef struct {
    bool has_dead_lamps, has_optics; // optics are mirrors and fixed beams
    uint32_t count;
    MappedLamp lamps[LEVEL_MAX_PROPS];
    uint16_t cells[LEVEL_MAX_CELLS][LAMPS_PER_CELL]; // 1 + an index into `lamps`, up to the first 0
} LampMap;

// The space must be as the level starts.
void lamp_map_build(LampMap *map, const Space *space, const Level *level);
