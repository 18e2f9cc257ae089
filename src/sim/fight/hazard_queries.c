#include "sim/fight/hazard_queries.h"

#include <string.h>

#include "sim/ghost_queries.h"
#include "sim/space/footprint.h"
#include "sim/tuning.h"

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
    if (prop->light.kind != LIGHT_NONE || prop->transient ||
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

bool prop_is_sprung(const Snapshot *now, uint32_t prop) {
    for (uint32_t i = 0; i < now->hazard_count; i++)
        if (now->hazards[i].prop == (int32_t)prop + 1) return true;
    return now->props[prop] & PROP_GONE;
}

int32_t brittle_chandelier(const Level *level, const Snapshot *now) {
    Vec2 eye_m = snapshot_player(now)->at_m;
    float least_m = BRITTLE_M;
    int32_t nearest = 0;
    for (const GhostSnapshot *ghost = now->ghosts; ghost < now->ghosts + now->ghost_count;
         ghost++) {
        if (!ghost_state_is_exposed(ghost->state) ||
            vec2_distance(ghost->at_m, eye_m) > TUNING.flashlight.reach_m + BRITTLE_M)
            continue;
        for (uint32_t i = 0; i < level->props.count; i++) {
            Vec2 at_m = level->props.items[i].place.at_m;
            if (level->props.items[i].use != USE_DROP ||
                vec2_distance(at_m, ghost->at_m) > least_m ||
                vec2_distance(at_m, eye_m) > TUNING.flashlight.reach_m || prop_is_sprung(now, i) ||
                level_cell_at(level, at_m)->room != level_cell_at(level, ghost->at_m)->room)
                continue;
            least_m = vec2_distance(at_m, ghost->at_m);
            nearest = (int32_t)i + 1;
        }
    }
    return nearest;
}

bool prop_is_powder(const Prop *prop) { return strcmp(prop->model, "powder_keg") == 0; }

bool is_in_strip(Vec2 at_m, Vec2 from_m, Vec2 to_m, float half_width_m) {
    Vec2 along = vec2_normalize(vec2_sub(to_m, from_m)), offset_m = vec2_sub(at_m, from_m);
    float ahead_m = vec2_dot(offset_m, along);
    return ahead_m > 0 && ahead_m <= vec2_distance(from_m, to_m) &&
           fabsf(vec2_cross(along, offset_m)) <= half_width_m;
}
