// health.h: being hit.
#pragma once

#include "sim/context.h"

// Does nothing in the moment of grace after another hit.
void player_hit(const Sim *sim, Player *player, const Ghost *by);
