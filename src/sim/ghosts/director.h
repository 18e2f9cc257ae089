// director.h: paces the crew in waves. While pressure builds it sends them after the players one by
// one; at the peak it sends them all; in the calm that follows it calls off those not yet near, and
// replacements only wander. It also says who may attack, and when.
#pragma once

#include "sim/context.h"

void director_start(const Sim *sim);
void director_step(const Sim *sim);
void director_note_a_hit(const Sim *sim);
void director_note_a_noise(const Sim *sim); // the nearest wanderer comes to look
// For so long, no ghost arrives, hunts or strikes. A boss's fight goes on regardless.
void director_keep_calm(const Sim *sim, float seconds);
bool director_holds_back_crew(const Sim *sim);
bool director_allows_attack(const Sim *sim, const Player *player);
