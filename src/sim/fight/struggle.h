// struggle.h: a ghost at a third of its strength bolts, hooked on the beam, and drags the player
// along. Pulling against it tightens the line; while that is taut, Use slams it down. Holding on
// without pulling wears it out too, more slowly. All that one player has hooked share the one line.
#pragma once

#include "sim/context.h"

// For a ghost that a player's own beam has just hurt.
void struggle_try_hook(const Sim *sim, Ghost *ghost, Player *player);

// A tick of a ghost that is on a line, which may be its last. Gives the velocity that it wants.
Vec2 struggle_act(const Sim *sim, Ghost *ghost);

// What becomes of the velocity that a player wants.
Vec2 struggle_drag(const Sim *sim, const Player *player, Vec2 wanted_m_s);

// `wish` is the way that the player is trying to go, of length 1 at most.
void struggle_step(const Sim *sim, Player *player, Vec2 wish);

void struggle_slam(const Sim *sim, Player *player);

static inline bool line_is_taut(const Player *player) { return !timer_done(player->line.taut); }
