// lamplight.h: which lamps shine, and where their light counts. A lamp is its index in Level.props.
#pragma once

#include "sim/context.h"

// What a blackout, or a boss, has done to a group.
LampState lamp_group_state(const Sim *sim, int group);

// It is lit, in its place, and its group is not out.
bool lamp_shines(const Sim *sim, uint32_t prop);

// Is it in the pool of a lamp that shines?
bool lamplight_at(const Sim *sim, Vec2 at_m);
