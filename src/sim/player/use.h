// use.h: the Use button. One press starts the Act that is in reach, which then runs to its end by
// itself, unless the player beams, digs, is hit or walks off.
#pragma once

#include "sim/context.h"

// Before the flashlight's step, so that a search gives way to the beam in the same tick.
void use_step(const Sim *sim, Player *player);

// What a press would do now, or what is under way.
Act use_in_reach(const Sim *sim, const Player *player);

static inline bool use_is_under_way(const Player *player) { return !timer_done(player->use.timer); }

// Above 0 from the first tick.
static inline float use_progress(const Player *player) {
    return use_is_under_way(player) ? max_float(timer_progress(player->use.timer), 0.01f) : 0;
}
