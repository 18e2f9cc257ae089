#include "sim/hunt/bearings.h"

Vec2 sight_line_heading(const Level *level, SightLine line) {
    if (!line.behind) return yaw_to_direction(point_yaw_rad(line.point));
    return vec2_normalize(vec2_sub(mark_prop(level, line.mark)->place.at_m,
                                   mark_prop(level, line.behind)->place.at_m));
}

typedef struct {
    Vec2 from_m, heading;
} Bearing;

static bool cross(Bearing first, Bearing second, Vec2 *out_m) {
    Vec2 between_m = vec2_sub(second.from_m, first.from_m);
    float sine = vec2_cross(first.heading, second.heading);
    if (fabsf(sine) < 0.01f) return false;
    float along_first_m = vec2_cross(between_m, second.heading) / sine;
    *out_m = vec2_add_scaled(first.from_m, first.heading, along_first_m);
    return along_first_m > 0 && vec2_cross(between_m, first.heading) / sine > 0;
}

static Bearing bearing_of(const Level *level, SightLine line) {
    return (Bearing){mark_prop(level, line.mark)->place.at_m, sight_line_heading(level, line)};
}

bool beacons_cross(const Level *level, const Snapshot *snapshot, uint32_t thing, Vec2 *out_m) {
    Bearing bearings[2];
    int count = 0;
    for (uint32_t i = 0; i < snapshot->part_count && count < 2; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind == PART_BEACON && part->subject == thing + 1 && snapshot->parts[i].step)
            bearings[count++] =
                (Bearing){part->place.at_m, yaw_to_direction(snapshot->parts[i].yaw_rad)};
    }
    return count == 2 && cross(bearings[0], bearings[1], out_m);
}

bool directions_lead_to(const Level *level, const Directions *directions, Vec2 *out_m) {
    if (directions->style == DIRECTIONS_SIGHT_LINES)
        return cross(bearing_of(level, directions->lines[0]),
                     bearing_of(level, directions->lines[1]), out_m);
    *out_m = directions->cross_m;
    if (directions->style != DIRECTIONS_PACES) return true;
    const Prop *start = mark_prop(level, directions->lines[0].mark);
    *out_m =
        vec2_add_scaled(start->place.at_m, sight_line_heading(level, directions->lines[0]),
                        landmark_foot_m(start) + PACE_M * (float)directions->paces + DIG_AHEAD_M);
    return true;
}

const Directions *directions_to(const Snapshot *snapshot, uint32_t thing) {
    for (uint32_t i = 0; i < snapshot->direction_count; i++)
        if (snapshot->directions[i].thing == (int32_t)thing &&
            snapshot->things[thing].state == THING_HIDDEN)
            return &snapshot->directions[i];
    return NULL;
}
