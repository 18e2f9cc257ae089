// hints.h: what the cat leads to: the nearest thing that can be walked to as keys and barriers now
// stand, and what opens the way before what only adds to the score. A hint is the index of a thing;
// beyond those come the steps of logic_hints.h.
#pragma once

#include "sim/context.h"

// False when there is nothing to lead to.
bool hint_choose(const Sim *sim, const Player *player, uint32_t *hint);

// Is it a step of logic, and of no more use?
bool hint_is_done(const Sim *sim, const Player *player, uint32_t hint);

// The thing that it is for. A step of logic is for the exit.
uint32_t hint_thing(const Sim *sim, uint32_t hint);

// Marks, in `sim->paths`, the spots to show it from.
void hint_mark_goals(const Sim *sim, uint32_t hint);
