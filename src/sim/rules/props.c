#include "sim/rules/props.h"

#include "sim/hash.h"
#include "sim/space/objects.h"

void props_start(const Sim *sim) {
    for (uint32_t i = 0; i < sim->level->props.count; i++)
        if (sim->level->props.items[i].dead) prop_set(sim, i, PROP_DARK, true);
}

void prop_set(const Sim *sim, uint32_t index, unsigned flags, bool set) {
    World *world = sim->world;
    uint8_t before = world->props[index], after = (uint8_t)(set ? before | flags : before & ~flags);
    if (after == before) return;
    world->props[index] = after;
    world->props_hash = hash_prop(world->props_hash, index, after);
    if ((before ^ after) & PROP_GONE) object_sync_prop(sim, index);
}
