// named.h: the named members of the crew, one for each PART_CREW. Each goes to and fro between its
// post and one other place, and nothing can hurt it; it swats at anyone who comes too near. Once
// the part's `when` has been on, it is undone at the post, which takes a moment. From then on it
// fights as its kind does, and is not replaced.
#pragma once

#include "sim/ghosts/behaviour.h"

// A named ghost takes this many times the beam that its kind does, and never heals.
#define NAMED_TOUGHNESS 2.0f

// While it is being undone the beam takes it no lower than this, so that the joke is seen out.
#define UNDONE_LEAST_HEALTH 0.5f

void named_start(const Sim *sim);

// In place of the kind's `act`, while it is at its habit or being undone.
bool named_act(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s);

// Empties the slot for good, and sends the part's signal.
void named_defeat(const Sim *sim, Ghost *ghost);
