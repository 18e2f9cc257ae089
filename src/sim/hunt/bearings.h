// bearings.h: what a page's directions mean on the ground. The sim writes them by this, the HUD
// counts by it, and the bots read them by it.
#pragma once

#include "sim/snapshot.h"

#define PACE_M 0.9f
#define DIG_AHEAD_M 1.1f // paces end this far short of the thing, where one would stand to dig

// Points are numbered clockwise from north, which is the top of the map.
static inline float point_yaw_rad(int point) {
    return angle_wrap(TAU * (float)point / (float)COMPASS_POINTS - PI / 2);
}

static inline int yaw_to_point(float yaw_rad) {
    return floor_to_int((angle_wrap(yaw_rad) + PI / 2) / TAU * (float)COMPASS_POINTS + 0.5f) &
           (COMPASS_POINTS - 1);
}

// `mark` is 1 + an index into Level.props.
static inline const Prop *mark_prop(const Level *level, int32_t mark) {
    return &level->props.items[mark - 1];
}

// How far from a landmark's middle someone stands who has their back to it. Paces begin there.
static inline float landmark_foot_m(const Prop *landmark) {
    return max_float(landmark->half_size_m.x, landmark->half_size_m.y) + 0.5f;
}

// How many paces a place is from a landmark, in a straight line.
static inline int paces_from(const Prop *landmark, Vec2 at_m) {
    float walked_m = vec2_distance(landmark->place.at_m, at_m) - landmark_foot_m(landmark);
    return max_int(floor_to_int(walked_m / PACE_M + 0.5f), 0);
}

// From the line's landmark toward the thing, and of length 1.
Vec2 sight_line_heading(const Level *level, SightLine line);

// Where someone digs who follows them exactly. False when two sight lines do not cross.
bool directions_lead_to(const Level *level, const Directions *directions, Vec2 *out_m);

// Where two beacons that have settled on a thing cross. False until two have.
bool beacons_cross(const Level *level, const Snapshot *snapshot, uint32_t thing, Vec2 *out_m);

// Whether all the landmarks that they name have been in view.
static inline bool directions_can_be_followed(const Directions *directions) {
    bool seen = true;
    for (int i = 0; i < 2; i++) seen &= !directions->lines[i].mark || directions->lines[i].seen;
    return seen;
}

// Those to a thing that is still buried, once its page is held; or NULL.
const Directions *directions_to(const Snapshot *snapshot, uint32_t thing);
