// score.h: points, the chain, the time bonus and the stars.
#pragma once

#include "sim/context.h"

void score_start(const Sim *sim);
int32_t score_find(const Sim *sim, int tier); // gives the points

// Feats are paid out of an allowance that only progress fills, so ghosts cannot be farmed.
void score_feat(const Sim *sim, const Player *player, Feat feat, Vec2 at_m);
void score_allow_for_tier(const Sim *sim, int tier);

void score_kill(const Sim *sim, const Player *player, KillHow how, Vec2 at_m);
// A boss is fought only once, so this is not paid from the allowance for feats.
void score_boss_phase(const Sim *sim, int32_t phase, Vec2 at_m);

void score_step(World *world);
void score_finish(const Sim *sim);
