// objects.h: the bounding boxes that the World's players, ghosts and things have in the grid.
#pragma once

#include "sim/context.h"

static inline uint32_t player_object(const Sim *sim, const Player *player) {
    return FIRST_PLAYER_OBJECT + (uint32_t)(player - sim->world->players);
}
static inline uint32_t ghost_object(const Sim *sim, const Ghost *ghost) {
    return FIRST_GHOST_OBJECT + (uint32_t)(ghost - sim->ghosts);
}

// Adds what never moves to a Space that has just been built.
void objects_start(const Sim *sim);

// Makes the grid agree with the World, whatever it held before. Whoever changes what a function
// below reads calls that one.
void objects_sync(const Sim *sim);
void object_sync_player(const Sim *sim, const Player *player);
void object_sync_ghost(const Sim *sim, const Ghost *ghost);
void object_sync_thing(const Sim *sim, uint32_t index);
void object_sync_prop(const Sim *sim, uint32_t index);
void object_sync_part(const Sim *sim, uint32_t index);
