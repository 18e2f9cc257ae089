// things.h: what is picked up, doors, and the exit. A thing is its index in Level.things.
#pragma once

#include "sim/context.h"

static inline bool thing_is_find(const Thing *thing) { return thing_kind_is_find(thing->kind); }

// Still in the sand, as against stashed or yet to appear.
static inline bool thing_is_buried(const Sim *sim, uint32_t index) {
    return sim->world->things[index].state == THING_HIDDEN &&
           sim->level->things.items[index].buried && !sim->world->things[index].locked;
}

static inline bool thing_has_chest(const Thing *thing) {
    return thing->kind == THING_TREASURE && thing->buried;
}

// Leaves the walk map flooded with keys that nobody holds yet.
void things_start(const Sim *sim);
void things_step(const Sim *sim);

void thing_take(const Sim *sim, Player *player, uint32_t index);
void door_approach(const Sim *sim, uint32_t index);
void door_slam(const Sim *sim, uint32_t index);
void exit_approach(const Sim *sim, const Player *player, uint32_t index);
