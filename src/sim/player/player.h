// player.h: a player's tick: looking, walking, sprinting and changing tools, and then the tools.
#pragma once

#include "sim/context.h"

void players_start(const Sim *sim);
void player_step(const Sim *sim, Player *player, Command command);
