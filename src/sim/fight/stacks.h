// stacks.h: rows of tall stacks that go over, crush what is beneath, and right themselves. A
// player's row hurts only ghosts; any other hurts players too. A stack is an index in Level.props.
#pragma once

#include "sim/context.h"

// Is none of its row down or on the way down? One that only trembles can still be shoved.
bool stack_stands(const Sim *sim, uint32_t stack);

// Its row goes over after a warning. `by` may be NULL. False when the row is already taken.
bool stacks_topple(const Sim *sim, const Ghost *by, uint32_t stack, Vec2 push, float warning_s);

// Its row goes over at once, and whoever was heaving at that row has lost it.
void stacks_shove(const Sim *sim, const Player *player, uint32_t stack);

// Is a row that a player has shoved on its way down?
bool stacks_are_shoved(const Sim *sim);

void stacks_step(const Sim *sim, Hazard *hazard, bool over);
