#include "sim/fight/hazard_queries.h"

#include <string.h>

#include "sim/space/footprint.h"

#define RESTING_M 0.1f // above something's foot, another is on it and not beside it

static bool is_on(const Prop *prop, Placement other) {
    Placement place = prop->place;
    float above_m = other.base_m - place.base_m;
    if (above_m < RESTING_M || above_m > prop->height_m + RESTING_M) return false;
    Footprint top = {place.at_m, vec2_right(yaw_to_direction(place.yaw_rad)), prop->half_size_m, 0};
    return footprint_distance(&top, other.at_m, NULL) <= 0;
}

bool prop_is_loose(const Level *level, uint32_t index) {
    const Prop *prop = &level->props.items[index];
    if (prop->light.kind != LIGHT_NONE ||
        prop->place.base_m - level_ground_m(level, prop->place.at_m) > RESTING_M)
        return false;
    for (uint32_t i = 0; i < level->props.count; i++)
        if (is_on(prop, level->props.items[i].place)) return false;
    for (uint32_t i = 0; i < level->things.count; i++)
        if (is_on(prop, level->things.items[i].place)) return false;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind == PART_SWITCH ? part->subject == index : is_on(prop, part->place))
            return false;
    }
    return true;
}

bool prop_is_powder(const Prop *prop) { return strcmp(prop->model, "powder_keg") == 0; }

bool is_in_strip(Vec2 at_m, Vec2 from_m, Vec2 to_m, float half_width_m) {
    Vec2 along = vec2_normalize(vec2_sub(to_m, from_m)), offset_m = vec2_sub(at_m, from_m);
    float ahead_m = vec2_dot(offset_m, along);
    return ahead_m > 0 && ahead_m <= vec2_distance(from_m, to_m) &&
           fabsf(vec2_cross(along, offset_m)) <= half_width_m;
}
