// shovel.h: digging. Depth belongs to the hole, so a player who runs from a ghost can come back and
// finish. Holes are only ever looked at and dug: nothing collides with one.
#pragma once

#include "sim/context.h"

void shovel_step(const Sim *sim, Player *player);
