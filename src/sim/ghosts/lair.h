// lair.h: hiding in a picture or under the sand. The tell shows all the while. Beam it, and the
// ghost is driven out hurt and staggered; come near without, and it stirs and then bursts out at
// full speed.
#pragma once

#include "sim/ghosts/behaviour.h"

// Fills `sim->lairs`.
void lairs_list(Sim *sim);

Vec2 lair_mouth_m(const Level *level, int32_t lair);
bool lair_is_free(const Sim *sim, int32_t lair);
void lair_move_to(const Sim *sim, Ghost *ghost, int32_t lair); // unseen, from another lair
void lair_slip_in(const Sim *sim, Ghost *ghost);               // to `ghost->lair`, where it is
void lair_stir(const Sim *sim, Ghost *ghost);
void lair_emerge(const Sim *sim, Ghost *ghost, Target target, bool driven_out);

// Takes a ghost from HIDING to its way out. False in any other state.
bool lair_act(const Sim *sim, Ghost *ghost, Target target, float patience_s);
