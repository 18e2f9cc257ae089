// dead_ends.h: can a player get stuck? This goes through every state that a careless or unlucky
// player could come to, and asks of each for a sure way to win.
//
// Here a timer may last for ever or end at once, the tide may move at any moment, and a player may
// dash through what is closing. Nothing is done that has no say in where the player can go: a find
// that was left behind is the worst case, so finds are never picked up.
#pragma once

#include "check/logic/search.h"

typedef struct {
    bool found;
    ARRAY(Move) moves; // the few that lead into it, last first
} DeadEnd;

// When it finds one, the search's latest run is the one that failed from there.
DeadEnd dead_end_find(Search *search, const Value *start);
