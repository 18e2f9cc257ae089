// hints.h: what the cat leads to: the nearest thing that can be walked to with the keys now held,
// and what opens the way before what only adds to the score.
#pragma once

#include "sim/context.h"

// False when there is nothing to lead to.
bool hint_choose(const Sim *sim, const Player *player, uint32_t *thing);

// Marks, in `sim->paths`, the spots to show a thing from.
void hint_mark_goals(const Sim *sim, uint32_t thing);
