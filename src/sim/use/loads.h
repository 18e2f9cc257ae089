// loads.h: carrying. A player has one load at most, and a socket takes those of its own label.
// While a load is in a socket, the `step` of each is 1 + the index of the other.
#pragma once

#include "sim/context.h"

void load_lift(const Sim *sim, Player *player, uint32_t load);
void load_carry(const Sim *sim, const Player *player);
void load_place(const Sim *sim, Player *player, uint32_t socket);
void load_put_down(const Sim *sim, Player *player);

// Where it would be put down: on the plate that is aimed at, or on ground just ahead that the
// player could walk to and nothing will close over. False when there is no such place.
bool load_find_spot(const Sim *sim, const Player *player, Vec2 *spot_m);
