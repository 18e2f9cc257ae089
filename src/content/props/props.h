// props.h: the scenery that a level can name, and what each piece does unless the level says
// otherwise: where it is fixed, what ground it blocks, and what light it gives. The importer
// copies these into the Level, so a packed level keeps its rules when this table changes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/segment.h"

// Shape and LightKind are stored in packed levels: add at the end.

// The ground that something blocks, and how high.
typedef enum { SHAPE_NONE, SHAPE_BOX, SHAPE_ROUND, SHAPE_COUNT } Shape;

typedef enum {
    LIGHT_NONE,
    LIGHT_LAMP,   // shines all round
    LIGHT_WINDOW, // lets the moon in, through panes as wide and high as the prop
    LIGHT_KIND_COUNT
} LightKind;

typedef struct {
    uint8_t kind;  // LightKind
    uint8_t group; // lamps of one group flicker and die together
    Vec3 offset_m; // from the model's origin, in the model's axes
    Vec3 colour;   // linear; the brightest channel is 1
    float strength, radius_m;
} Light;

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
    const char *picture; // that it shows unless the level names another; or NULL
    struct {
        const char *name; // of a loop, or NULL
        float semitones;
    } sound;
    // What the map shows of a landmark: its name in English, and sketches/NAME.png. Or NULL.
    struct {
        const char *name, *sketch;
    } landmark;
} PropInfo;

typedef struct {
    const PropInfo *items;
    uint32_t count;
} PropTable;

extern const PropTable LIBRARY_PROPS, BEACH_PROPS, CREW_PROPS, HAUNT_PROPS;

// Any level may use any prop. They are numbered through all the tables; NULL beyond the last.
const PropInfo *prop_info_at(uint32_t index);

// NULL for a name that no table has.
const PropInfo *prop_info(const char *name);
