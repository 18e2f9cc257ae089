#include "sim/space/stash.h"

bool prop_suits_stash(const WalkMap *map, const Space *space, const Level *level, uint32_t thing,
                      uint32_t prop) {
    const Prop *furniture = &level->props.items[prop];
    return furniture->use == USE_SEARCH &&
           box2_contains(level->things.items[thing].area_m, furniture->place.at_m) &&
           walk_map_reaches_prop(map, space, furniture);
}

bool stash_has_furniture(const WalkMap *map, const Space *space, const Level *level,
                         uint32_t thing) {
    for (uint32_t prop = 0; prop < level->props.count; prop++)
        if (prop_suits_stash(map, space, level, thing, prop)) return true;
    return false;
}
