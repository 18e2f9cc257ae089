// spawn.h: where and when ghosts appear. Each one destroyed is replaced somewhere in another
// quarter of the map, which is what gives a flat battery time to recover.
#pragma once

#include "sim/context.h"

void spawn_start(const Sim *sim);
void spawn_crowd(const Sim *sim, uint32_t count);
void spawn_step(const Sim *sim);

// One beyond the level's crew. NULL when there is no slot.
Ghost *spawn_extra(const Sim *sim, GhostKind kind, Vec2 near_m);

// Empties the slot, and starts it counting down to the next of its kind.
void spawn_replace(const Sim *sim, Ghost *killed);

// Is it hidden from every player, behind them, or far off?
bool place_is_unseen(const Sim *sim, Vec2 at_m);
