// hazard.h: loose things that can hurt. A ghost's hurt players, and only after a warning: the place
// where one will come down is marked from the start. A player's hurt only ghosts.
#pragma once

#include "sim/context.h"

// The prop leaves its place for good, hangs in the air a moment, flies to `goal_m` and breaks up.
// It must be one for which prop_is_loose holds. False when there are too many hazards already.
bool hazard_throw_prop(const Sim *sim, const Ghost *thrower, uint32_t prop, Vec2 goal_m);

// The keg flies to `goal_m`, lies there, and goes off. A beam lights its fuse, and then it hurts
// ghosts instead: in the air it flies back to where it came from, and on the ground it goes off.
bool hazard_lob_keg(const Sim *sim, const Ghost *thrower, Vec2 goal_m);

void hazards_step(const Sim *sim);
