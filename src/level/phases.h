// phases.h: what a level makes of a boss's fight. The rules, the HUD and the bots all go by these.
#pragma once

#include "level/level.h"

// The first PART_PHASE for that phase of that boss, or NULL.
const Part *phase_part(const Level *level, GhostKind boss, int32_t phase);

// Has the level any PART_PHASE for it?
bool boss_is_staged(const Level *level, GhostKind boss);

// Never TACTIC_USUAL. One that needs stacks, lamps or sand gives way to a duel where there is none.
Tactic phase_tactic(const Level *level, GhostKind boss, int32_t phase);

// Is it a lamp that a boss may put out? It gives lamplight, and no signal depends on it.
bool lamp_can_be_hushed(const Level *level, uint32_t prop);
