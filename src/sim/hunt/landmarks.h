// landmarks.h: the props that a page can name, and the count of paces from them. A landmark is
// named by its mark, which is 1 + its index in Level.props.
#pragma once

#include "sim/context.h"

// Fills Sim.landmarks.
void landmarks_list(Sim *sim);

// Small enough that "from here" means one place.
bool landmark_starts_paces(const Sim *sim, int32_t mark);

// No other of its name is near enough to be taken for it.
bool landmark_is_unmistakable(const Sim *sim, int32_t mark);

// Could someone who stands here pick it out by night?
bool landmark_shows_from(const Sim *sim, int32_t mark, Vec2 at_m);

// Notes which landmarks have been seen, and which each player last stood at.
void landmarks_step(const Sim *sim);
