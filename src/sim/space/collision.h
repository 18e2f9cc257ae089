// collision.h: a collision function for each kind of object. When a player or a ghost moves, each
// object whose box it touches has its say, and then it slides.
#pragma once

#include "sim/context.h"

// Gives where it ends up. The caller puts it there.
Vec2 object_move(const Sim *sim, uint32_t id, Vec2 step_m);
