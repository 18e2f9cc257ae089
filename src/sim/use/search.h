// search.h: what furniture holds. A stashed thing's piece is drawn when the run starts. What the
// rest holds follows from the seed and the prop alone, so the order of searching changes no luck.
#pragma once

#include "sim/context.h"

#define FRIGHT_WARNING_S 1.5f // of growling, in which the player may back away

// Draws furniture for a thing from what suits, as the walk map is now: an empty piece if it can.
void stash_draw(const Sim *sim, uint32_t index);

bool stash_holds(const Sim *sim, uint32_t prop);

bool search_would_frighten(const Sim *sim, uint32_t prop);

// Gives the player what is in the prop that `used` names, and says in that event what it was.
void search_empty(const Sim *sim, Player *player, Event *used);

// Once the way out is open the extras give themselves away too, so nobody has to open everything.
void stashes_all_tell(const Sim *sim);
