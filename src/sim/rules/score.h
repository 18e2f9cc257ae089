// score.h: points, the chain, the time bonus and the stars.
#pragma once

#include "sim/context.h"

int32_t score_find(const Sim *sim, int tier); // gives the points
void score_kill(World *world);
void score_step(World *world);
void score_finish(const Sim *sim);
