// Draws a place for each buried thing from the seed. The level is opened up a lock at a time, as a
// player would open it, and each thing goes into the first part of its area that can be walked
// to. So no key is ever buried behind its own door.
#include "sim/world.h"

// Picks evenly among the spots of an area that have all the `wanted` flags.
static bool pick_spot(World *world, Box2 area_m, uint8_t wanted, Vec2 *out_m) {
    const WalkMap *map = &world->walk_map;
    SpotSpan span = walk_map_span(map, area_m);
    uint32_t seen = 0;
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            if ((map->spots[y * map->width + x] & (wanted | SPOT_LOCKS)) != wanted) continue;
            if (rng_below(&world->rng, ++seen) == 0) *out_m = spot_place(x, y);
        }
    }
    return seen > 0;
}

static bool bury(World *world, Box2 area_m, uint8_t wanted, Vec2 *out_m) {
    return pick_spot(world, area_m, wanted | SPOT_SAND | SPOT_ROOMY, out_m) ||
           pick_spot(world, area_m, wanted | SPOT_SAND, out_m);
}

// Buries what can be reached by now, and gives the keys that can be had.
static unsigned bury_within_reach(const Sim *sim, bool *settled) {
    World *world = sim->world;
    unsigned keys = 0;
    for (uint32_t i = 0; i < world->thing_count; i++) {
        const Thing *thing = &sim->level->things.items[i];
        WorldThing *now = &world->things[i];
        if (!settled[i] && now->state == THING_HIDDEN)
            settled[i] = bury(world, thing->area_m, SPOT_REACHED, &now->at_m);
        else if (!settled[i] && thing->kind == THING_KEY)
            settled[i] =
                walk_map_reaches(&world->walk_map, &world->space, now->at_m, TUNING.player.reach_m);
        if (settled[i] && thing->kind == THING_KEY) keys |= (1u << thing->lock) >> 1;
    }
    return keys;
}

void things_bury(const Sim *sim) {
    World *world = sim->world;
    bool needed = level_find_thing(sim->level, THING_CAPTAIN) != NULL;
    for (uint32_t i = 0; i < world->thing_count; i++)
        needed |= world->things[i].state == THING_HIDDEN;
    if (!needed) return;

    walk_map_build(&world->walk_map, &world->space, sim->level);
    bool settled[LEVEL_MAX_THINGS] = {false};
    for (unsigned keys = 0, before = ~0u; keys != before;) {
        before = keys;
        walk_map_flood(&world->walk_map, &world->space, world->player.at_m, keys);
        keys = bury_within_reach(sim, settled);
    }
    // The walk map misses the tightest gaps, so the rest may yet be found: any sand will do.
    for (uint32_t i = 0; i < world->thing_count; i++)
        if (!settled[i] && world->things[i].state == THING_HIDDEN)
            bury(world, sim->level->things.items[i].area_m, SPOT_FITS, &world->things[i].at_m);
}
