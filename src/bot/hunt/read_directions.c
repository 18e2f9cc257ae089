// A sense: making a place out of a page's directions. A person needs the landmarks to have been in
// view, and misjudges bearings, paces and charts.
#include "bot/senses/senses.h"
#include "sim/hunt/bearings.h"

// The same page is misread in the same way each time that it is looked at.
static Rng misreading_of(const Directions *directions, Vec2 place_m) {
    return rng_at(floor_to_int(16 * place_m.x), floor_to_int(16 * place_m.y),
                  (uint32_t)directions->thing);
}

static Vec2 misjudge(const Level *level, const Directions *directions, Vec2 place_m) {
    Rng rng = misreading_of(directions, place_m);
    if (directions->style == DIRECTIONS_CHART) {
        Vec2 way = yaw_to_direction(rng_between(&rng, 0, TAU));
        return vec2_add_scaled(place_m, way, HUMAN.directions.chart_m * rng_unit(&rng));
    }
    Vec2 error_m = {0, 0};
    for (int i = 0; i < 2 && directions->lines[i].mark; i++) {
        Vec2 ray_m = vec2_sub(place_m, mark_prop(level, directions->lines[i].mark)->place.at_m);
        float off_rad = HUMAN.directions.bearing_rad * rng_between(&rng, -1, 1);
        error_m = vec2_add_scaled(error_m, vec2_right(ray_m), off_rad);
        if (directions->style != DIRECTIONS_PACES) continue;
        float off_paces = HUMAN.directions.paces * rng_between(&rng, -1, 1);
        error_m = vec2_add_scaled(error_m, vec2_normalize(ray_m), PACE_M * off_paces);
    }
    return vec2_add(place_m, error_m);
}

bool sense_directions(const Senses *senses, const Directions *directions, KnownThing *out) {
    const Level *level = senses->level;
    if ((senses->human && !directions_can_be_followed(directions)) ||
        !directions_lead_to(level, directions, &out->at_m))
        return false;
    if (senses->human) out->at_m = misjudge(level, directions, out->at_m);
    out->directions = directions->style;
    out->area_m = box2_around(out->at_m, (Vec2){0, 0});
    if (directions->style != DIRECTIONS_PACES) return true;
    const Prop *start = mark_prop(level, directions->lines[0].mark);
    out->start_mark = directions->lines[0].mark;
    out->start_m = vec2_add_scaled(
        start->place.at_m, sight_line_heading(level, directions->lines[0]), landmark_foot_m(start));
    return true;
}
