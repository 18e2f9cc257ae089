// digs.h: the parts that are worked with the shovel. A snapshot's `step` is the strokes so far.
#pragma once

#include "sim/context.h"

// Gives the stroke that the player has just made to whichever it lands on. False for none.
bool digs_take_stroke(const Sim *sim, const Player *player);

void dig_step(const Sim *sim, uint32_t index);
