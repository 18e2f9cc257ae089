// chest.h: a buried piece of the treasure is in a chest, which lies deeper than other finds. One
// Use heaves it out of its hole and another opens it. The work belongs to the chest, so a player
// who breaks off to fight takes it up where they left it. A chest blocks nobody.
#pragma once

#include "sim/context.h"

#define CHEST_RADIUS_M 0.55f

// The shovel has laid its lid bare.
void chest_uncover(const Sim *sim, const Player *player, uint32_t thing, const Hole *hole);

// Gives how long the work that is left will take.
float chest_begin(const Sim *sim, const Player *player, uint32_t thing);

// One tick of that work. False when it must stop: the chest is out of reach, or a friend has
// finished.
bool chest_work(const Sim *sim, const Player *player, uint32_t thing);

// Out it comes, or up goes the lid.
void chest_finish(const Sim *sim, const Player *player, uint32_t thing);
