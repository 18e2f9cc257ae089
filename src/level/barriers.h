// barriers.h: how a barrier or a mover is built, which says how it moves and sounds. It goes by the
// part's shape, so a maker's own model is served too.
#pragma once

#include "base/segment.h"
#include "base/trig.h"
#include "level/level.h"

typedef enum {
    BUILD_NONE,  // another kind of part, a span, or something spectral
    BUILD_BARS,  // it rises into a lintel, or else sinks into the ground
    BUILD_DOOR,  // it swings
    BUILD_HEAVY, // a barrier swings or sinks, and a mover slides
} BarrierBuild;

static inline BarrierBuild barrier_build(const Part *part) {
    if (part->kind == PART_MOVER) return BUILD_HEAVY;
    if (part->kind != PART_BARRIER || part->spans || part->mode == BARRIER_SPECTRAL)
        return BUILD_NONE;
    if (part->half_size_m.y >= 0.1f) return BUILD_HEAVY;
    return part->blocks_sight ? BUILD_DOOR : BUILD_BARS;
}

// From end to end through its middle, when that is at `at_m`.
static inline Segment barrier_line(const Part *part, Vec2 at_m) {
    Vec2 half_m =
        vec2_scale(vec2_right(yaw_to_direction(part->place.yaw_rad)), part->half_size_m.x);
    return (Segment){vec2_sub(at_m, half_m), vec2_add(at_m, half_m)};
}

// It has a lintel close above.
static inline bool barrier_fills_doorway(const Level *level, const Part *part) {
    float headroom_m = level_cell_at(level, part->place.at_m)->ceiling_m - part->place.base_m;
    return part->kind == PART_BARRIER && !part->spans && headroom_m < LEVEL_DOOR_HEIGHT_M + 0.1f;
}

// A heavy barrier swings if it has masonry to hang from at both ends. Among rocks, between shelves
// or in the open it sinks.
static inline bool barrier_is_hinged(const Level *level, const Part *part) {
    Vec2 at_m = part->place.at_m, right = vec2_right(yaw_to_direction(part->place.yaw_rad));
    float reach_m = part->half_size_m.x + 0.25f;
    return part->kind == PART_BARRIER &&
           level_cell_at(level, vec2_add_scaled(at_m, right, reach_m))->kind == CELL_WALL &&
           level_cell_at(level, vec2_add_scaled(at_m, right, -reach_m))->kind == CELL_WALL;
}
