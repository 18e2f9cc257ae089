// projectile.h: what a ghost throws. It flies straight, until it meets a wall or a player. A ghost
// has one in the air at a time, which its kind moves.
#pragma once

#include "sim/context.h"

// Along the ghost's yaw, for at most its kind's `throw_m`. Gives how far it will fly.
float projectile_throw(const Sim *sim, Ghost *thrower);

// One tick. It hits a player that it passes within `strike_m` of.
void projectile_fly(const Sim *sim, Ghost *thrower, float speed_m_s, float strike_m);
