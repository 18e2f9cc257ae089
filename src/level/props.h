// props.h: the scenery that a level can name, and what each piece does unless the level says
// otherwise: where it is fixed, what ground it blocks, and what light it gives. The importer
// copies these into the Level, so a packed level keeps its rules when this table changes.
#pragma once

#include "level/level.h"

typedef enum {
    MOUNT_FLOOR,   // origin under its middle; stands on the ground or on the prop beneath it
    MOUNT_WALL,    // origin at the bottom middle of its back; turns its back to the nearest wall
    MOUNT_CEILING, // origin at its hook
} Mount;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that the tables read best
typedef struct {
    const char *name;
    Mount mount;
    Shape shape;
    Vec2 half_size_m;  // along the model's x, then z; given even when it blocks nothing
    float height_m;    //
    float top_m;       // the height at which other things stand on it; 0 when none can
    float elevation_m; // of a wall prop's origin above the floor
    bool blocks_sight;
    Light light;
    // The walls of something that is walked into, such as a hut, as (x, z) in the model's axes.
    const Segment *outline_m;
    uint32_t outline_count;
} PropInfo;

typedef struct {
    const PropInfo *items;
    uint32_t count;
} PropTable;

extern const PropTable LIBRARY_PROPS, BEACH_PROPS;

// Searches both tables. NULL for a name in neither.
const PropInfo *prop_info(const char *name);
