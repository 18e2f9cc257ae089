// part_space.h: the ground that a level's parts take up, from the Level alone, so that the sim, the
// bots and the checker agree on it.
#pragma once

#include "base/trig.h"
#include "sim/snapshot.h"
#include "sim/space/footprint.h"

#define BARRIER_OPEN_S 1.5f
#define BARRIER_SHUT_S 0.5f
#define BARRIER_PASSABLE 0.6f // from this much of the way open
#define PART_STAND_RADIUS_M 0.22f

static inline bool part_is_obstacle(const Part *part) {
    return part->kind == PART_BARRIER || part->kind == PART_MOVER;
}

// Its rectangle, with its middle at `at_m`.
static inline Footprint part_footprint(const Part *part, Vec2 at_m) {
    return (Footprint){at_m, vec2_right(yaw_to_direction(part->place.yaw_rad)), part->half_size_m};
}

// A rectangle that holds it all along its travel.
static inline Footprint part_sweep(const Part *part) {
    Footprint sweep = part_footprint(part, part->place.at_m);
    if (part->kind != PART_MOVER) return sweep;
    Vec2 half_way_m = vec2_scale(vec2_sub(part->to_m, part->place.at_m), 0.5f);
    sweep.centre_m = vec2_add(sweep.centre_m, half_way_m);
    sweep.half_size_m.x += fabsf(vec2_dot(half_way_m, sweep.axis));
    sweep.half_size_m.y += fabsf(vec2_cross(half_way_m, sweep.axis));
    return sweep;
}

// Whether a body is kept out of its footprint just now.
static inline bool part_blocks(const Part *part, const PartSnapshot *shown) {
    return part->kind == PART_MOVER ||
           (part->kind == PART_BARRIER && shown->progress < BARRIER_PASSABLE);
}

// Whether it stands on a post of its own, which is walked round like any scenery.
static inline bool part_has_stand(const Level *level, const Part *part) {
    return (part->kind == PART_MIRROR || part->kind == PART_BEAM || part->kind == PART_SOCKET) &&
           part->model && part->model[0] &&
           part->place.base_m - level_ground_m(level, part->place.at_m) < 0.1f;
}
