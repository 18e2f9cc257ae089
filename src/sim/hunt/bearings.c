#include "sim/hunt/bearings.h"

Vec2 sight_line_heading(const Level *level, SightLine line) {
    if (!line.behind) return yaw_to_direction(point_yaw_rad(line.point));
    return vec2_normalize(vec2_sub(mark_prop(level, line.mark)->place.at_m,
                                   mark_prop(level, line.behind)->place.at_m));
}

static bool cross_lines(const Level *level, const SightLine lines[2], Vec2 *out_m) {
    Vec2 first_m = mark_prop(level, lines[0].mark)->place.at_m;
    Vec2 between_m = vec2_sub(mark_prop(level, lines[1].mark)->place.at_m, first_m);
    Vec2 first = sight_line_heading(level, lines[0]), second = sight_line_heading(level, lines[1]);
    float sine = vec2_cross(first, second);
    if (fabsf(sine) < 0.01f) return false;
    float along_first_m = vec2_cross(between_m, second) / sine;
    *out_m = vec2_add_scaled(first_m, first, along_first_m);
    return along_first_m > 0 && vec2_cross(between_m, first) / sine > 0;
}

bool directions_lead_to(const Level *level, const Directions *directions, Vec2 *out_m) {
    if (directions->style == DIRECTIONS_SIGHT_LINES)
        return cross_lines(level, directions->lines, out_m);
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
