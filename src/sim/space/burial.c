#include "sim/space/burial.h"

#include "sim/space/stash.h"
#include "sim/tuning.h"

static bool has_spot(const WalkMap *map, Box2 area_m, Burial burial) {
    SpotSpan span = walk_map_span(map, area_m);
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (spot_suits_burial(map->spots[y * map->width + x], burial)) return true;
    return false;
}

// Asks for sand as well, and for room to dig in where the area has any.
static bool find_sand(const WalkMap *map, Box2 area_m, Burial *burial) {
    burial->wanted |= SPOT_SAND | SPOT_ROOMY;
    if (has_spot(map, area_m, *burial)) return true;
    burial->wanted &= (uint8_t)~SPOT_ROOMY;
    return has_spot(map, area_m, *burial);
}

void bury_each(WalkMap *map, const Space *space, const Level *level, BuryFn *bury, void *context) {
    bool settled[LEVEL_MAX_THINGS] = {false};
    unsigned keys = 0;
    for (unsigned before = ~0u; keys != before;) {
        before = keys;
        walk_map_flood(map, space, level_find_thing(level, THING_START)->place.at_m, keys);
        for (uint32_t i = 0; i < level->things.count; i++) {
            const Thing *thing = &level->things.items[i];
            if (settled[i]) continue;
            if (thing->buried) {
                Burial burial = {i, before, SPOT_REACHED};
                settled[i] = find_sand(map, thing->area_m, &burial);
                if (settled[i]) bury(context, burial);
            } else if (thing->stashed) {
                settled[i] = stash_has_furniture(map, space, level, i);
                if (settled[i]) bury(context, (Burial){i, before, SPOT_REACHED});
            } else if (thing->kind == THING_KEY) {
                settled[i] = walk_map_reaches(map, space, thing->place.at_m, TUNING.player.reach_m);
            }
            if (settled[i] && thing->kind == THING_KEY) keys |= (1u << thing->lock) >> 1;
        }
    }
    // The walk map misses the tightest gaps, so the rest may yet be found: any sand will do.
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        Burial burial = {i, keys, SPOT_FITS};
        if (thing->buried && !settled[i] && find_sand(map, thing->area_m, &burial))
            bury(context, burial);
    }
}
